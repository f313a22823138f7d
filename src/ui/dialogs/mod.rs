//! The dialogs of the main menu, and the alerts.

pub(crate) mod alerts;
mod daily;
pub(super) mod head_start;
pub(crate) mod how_to_play;
mod main_menu;

pub(crate) use daily::DailyDialog;
pub(crate) use main_menu::{about_dialog, preferences_dialog, shortcuts_dialog};
