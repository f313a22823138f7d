//! The engine of Fivefold, a Yahtzee game for GNOME: everything that needs no toolkit.
//!
//! The examples in [`rules`], [`strategy`] and [`store`] keep working from release to release. Any
//! other item may change, and is public only because the two programs or the tests need it.
//! `docs/architecture.md` says what each module is for.

#![warn(clippy::let_underscore_must_use)]

pub mod cli;
pub mod config;
pub mod embedded;
pub mod history;
pub mod i18n;
#[cfg(test)]
mod random_move;
pub mod rules;
pub mod store;
pub mod strategy;
pub mod view;
pub mod words;
