//! The keyboard focus and screen readers.

pub(super) mod focus;
pub(crate) mod speech;
pub(super) mod tab_order;

pub(super) use speech::LabelGroup;
