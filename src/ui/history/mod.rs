//! The stored games, and what is counted from them.

mod calendar_page;
mod dice_page;
mod games_page;
mod rename_dialog;
mod sheets_page;
mod statistics_page;
mod window;

pub(crate) use window::HistoryWindow;
