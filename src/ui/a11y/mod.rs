//! The keyboard focus, screen readers, and input that was not meant.

pub(super) mod focus;
mod label_group;
pub(super) mod names;
pub(super) mod quick_clicks;
pub(crate) mod speech;
pub(super) mod stray_input;
pub(super) mod tab_order;

pub(super) use label_group::LabelGroup;
