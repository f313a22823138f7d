//! New Game: the players and the rules.

mod house_rules_dialog;
mod number_row;
mod rule_set_row;
mod rules_page;
mod seat_row;
mod window;

pub(crate) use window::NewGameWindow;
