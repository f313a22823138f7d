//! Fivefold, a Yahtzee game for GNOME.
//!
//! The public modules are the engine, which needs no toolkit. The `gui` feature adds the game
//! around it, in which data flows one way:
//!
//! ```text
//! control → action → model → rules::Game::play → the model notifies → bindings update every window
//! ```
//!
//! `docs/architecture.md` says what each module is for.

#![warn(missing_docs, unused_crate_dependencies)]
#![warn(clippy::missing_errors_doc, clippy::let_underscore_must_use)]

pub mod rules;
pub mod store;
pub mod strategy;

mod cli;
mod config;
mod embedded;
mod history;
mod i18n;
mod words;

#[cfg(feature = "gui")]
mod application;
#[cfg(feature = "gui")]
mod model;
#[cfg(feature = "gui")]
mod remote;
#[cfg(feature = "gui")]
mod session;
#[cfg(test)]
mod testing;
#[cfg(feature = "gui")]
mod ui;

#[cfg(feature = "gui")]
#[doc(hidden)]
pub use application::run as run_game;
#[doc(hidden)]
pub use cli::run as run_cli;
