//! The keyboard focus, screen readers, and input that was not meant.

pub(super) mod focus;
mod label_group;
pub(crate) mod speech;
pub(super) mod stray_input;

pub(super) use label_group::LabelGroup;
