//! Fivefold, a Yahtzee game for GNOME.
//!
//! The public modules are the engine, which needs no toolkit. The `gui` feature adds the game
//! around it, in which data flows one way:
//!
//! ```text
//! button → action → model → rules::Game::play → model notifies → bindings update every window
//! ```

// Without the game, much of the shared wording has no reader.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

pub mod rules;
pub mod store;
pub mod strategy;

mod bundle;
mod cli;
mod config;
mod i18n;
mod words;

#[cfg(feature = "gui")]
mod application;
#[cfg(feature = "gui")]
mod model;
#[cfg(feature = "gui")]
mod settings;
#[cfg(feature = "gui")]
mod ui;

#[cfg(feature = "gui")]
#[doc(hidden)]
pub use application::run as run_game;
#[doc(hidden)]
pub use cli::run as run_cli;
