//! A player's window: the shared dice, their own sheet, and the standings.

mod actions;
mod box_button;
mod dice_tray;
mod die_button;
mod hint_card;
mod keys;
mod player_chip;
mod results;
mod sheet_view;
mod turn_view;
mod window;

pub(super) use sheet_view::SheetView;
pub(crate) use window::PlayerWindow;
