//! The game with its windows, on top of the engine in `lib.rs`. Data flows one way:
//!
//! ```text
//! control → action → model → rules::Game::play → the model notifies → bindings update every window
//! ```

#![warn(clippy::let_underscore_must_use)]

mod application;
mod model;
#[cfg(test)]
mod random_move;
mod remote;
mod session;
#[cfg(test)]
mod testing;
mod ui;

// So that every module has a path from `crate`, whichever of the two crates it is in.
use fivefold::{cli, config, embedded, history, i18n, rules, store, strategy, view, words};

fn main() -> std::process::ExitCode {
    application::run()
}
