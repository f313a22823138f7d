//! The `fivefold` program: start-up, the application's actions, and which window is shown when.

mod actions;
mod app;
mod environment;
mod logging;
mod narrator;
mod options;
mod player_windows;
mod program;

pub use program::run;
