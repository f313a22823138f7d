//! A player's window: the shared dice, and their own sheet or the whole score pad.

mod actions;
mod advice_cards;
mod box_button;
mod dice_tray;
mod entry_dialog;
mod keys;
mod play_area;
mod player_chip;
mod players_dialog;
mod results;
mod score_pad;
mod sheet_view;
mod table;
mod turn_view;
mod window;

pub(super) use keys::install_shortcuts;
pub(super) use results::DailyCard;
pub(super) use score_pad::ScorePad;
pub(super) use table::{Table, practice_table};
pub(crate) use window::{PlayerWindow, placeholder_for};
