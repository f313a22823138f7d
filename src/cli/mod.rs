//! The `fivefold-cli` program: the solver without a window.

mod advise;
pub mod arguments;
mod batch;
mod batch_line;
mod duel;
mod failure;
mod many_games;
mod options;
mod position;
mod program;
mod review;
mod simulate;
mod solve;
mod table;

pub use program::run;
