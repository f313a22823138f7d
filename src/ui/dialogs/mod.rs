//! The dialogs of the main menu, and the alerts.

pub(crate) mod about;
pub(crate) mod alerts;
mod box_example_row;
mod how_to_play;
mod page_dialog;
mod preferences;
mod shortcut_row;
mod shortcuts;

pub(crate) use how_to_play::HowToPlayDialog;
pub(super) use page_dialog::set_up_dialog;
pub(crate) use preferences::PreferencesDialog;
pub(crate) use shortcuts::ShortcutsDialog;
