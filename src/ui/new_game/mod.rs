//! New Game: the players and the rules.

mod box_row;
mod head_starts;
mod house_rules_dialog;
mod lobby_page;
mod number_row;
mod rule_set_row;
mod rules_page;
mod seat_row;
mod window;

pub(crate) use window::NewGameWindow;
