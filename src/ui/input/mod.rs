//! Actions, their keys, and input that was not meant.

pub(crate) mod actions;
pub(crate) mod shortcuts;
pub(super) mod stray_input;
