//! The keyboard focus and screen readers.

pub(super) mod focus;
mod label_group;
pub(crate) mod speech;
pub(super) mod tab_order;

pub(super) use label_group::LabelGroup;
