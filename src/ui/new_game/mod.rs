//! New Game: the players and the rules.

mod rule_set_row;
mod rules_page;
mod seat_row;
mod window;

pub(crate) use window::NewGameWindow;
