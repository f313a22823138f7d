//! A player's window: the shared dice, and their own sheet or the whole score pad.

mod actions;
mod badge;
mod box_button;
mod coach_card;
mod daily_card;
mod dice_tray;
mod die_button;
mod entry_dialog;
mod hint_card;
mod keys;
mod pad_cell;
mod pad_column;
mod player_chip;
mod results;
mod score_pad;
mod sheet_view;
mod table;
mod total_label;
mod turn_view;
mod window;

pub(super) use daily_card::DailyCard;
pub(super) use score_pad::ScorePad;
pub(super) use table::{Table, practice_table};
pub(crate) use window::{PlayerWindow, placeholder_for};
