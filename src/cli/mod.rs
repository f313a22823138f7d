//! The `fivefold-cli` program: the solver without a window.

mod advise;
pub mod arguments;
mod batch;
mod commands;
mod many_games;
mod position;
mod program;
mod review;
mod solve;

pub use program::run;
