//! The game and its one checked move function.
//!
//! Seats are independent: each has its own sheet, its own turn and its own stream of dice. So a
//! player can join, leave or take a turn back, and nothing changes for the others.

mod correcting;
mod play;
mod replay;
mod state;
mod steps;

pub use state::Game;
