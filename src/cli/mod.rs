//! The `fivefold-cli` program: the solver without a window.

mod advise;
pub(crate) mod arguments;
mod batch_line;
mod failure;
mod options;
mod position;
mod program;
mod review;
mod simulate;
mod solve;
mod table;

pub use program::run;
