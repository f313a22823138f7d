//! Actions, their keys, and input that was not meant.

pub(crate) mod actions;
mod keyboard_layouts;
pub(crate) mod shortcuts;
pub(super) mod stray_input;
