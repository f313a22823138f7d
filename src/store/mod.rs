//! The files of games and of house rules, the folder of games, and what can be counted from them.
//!
//! ```
//! use fivefold::{rules::{Game, Move, Player, RuleSet, Setup}, store::SavedGame};
//!
//! let mut game = Game::new(Setup::new(RuleSet::standard(), vec![Player::person("Ada")])?, 7);
//! game.play(game.seat(), Move::Roll)?;
//! let text = SavedGame::new(game.clone()).to_json();
//! assert_eq!(SavedGame::from_bytes(text.as_bytes())?.game, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Without the game, only `Saver` uses the store, and it needs a small part.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod atomic_write;
#[cfg(feature = "gui")]
mod attempts;
mod daily;
mod disk;
#[cfg(feature = "gui")]
pub(crate) mod fairness;
mod folder;
mod format;
mod game_store;
pub(crate) mod identity;
mod json;
mod ledger;
mod listing;
mod load_error;
pub(crate) mod practice;
mod read;
mod record_file;
mod renames;
#[cfg(feature = "gui")]
pub(crate) mod rivalries;
mod rules_error;
mod rules_file;
mod saved_game;
mod saver;
#[cfg(feature = "gui")]
pub(crate) mod statistics;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use atomic_write::{remove_temporary_files, write_atomically};
#[cfg(feature = "gui")]
pub(crate) use attempts::Attempts;
pub(crate) use daily::Daily;
pub use folder::Folder;
pub(crate) use game_store::{PendingDeletion, Store};
pub(crate) use ledger::{GameId, Notice};
pub(crate) use listing::ListedGame;
pub use load_error::LoadError;
pub(crate) use record_file::RecordEntry;
pub(crate) use renames::{Rename, Renames};
pub use rules_error::RulesError;
pub(crate) use rules_error::RulesFault;
pub use saved_game::{Hint, SavedGame};
pub use saver::Saver;
