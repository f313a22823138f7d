//! The files of games and of house rules, the records beside them, and their one writer.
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

mod atomic_write;
mod daily;
mod disk;
mod folder;
mod format;
mod game_store;
mod json;
mod ledger;
mod listing;
mod load_error;
mod read;
mod record_file;
mod records;
mod rescue;
mod rules_error;
mod rules_file;
mod saved_game;
#[cfg(test)]
mod tests;
mod write;

pub use atomic_write::{remove_temporary_files, write_atomically};
pub use daily::Daily;
pub use folder::Folder;
pub use game_store::{PendingDeletion, Store};
pub use ledger::{GameId, Notice};
pub use listing::{ListedGame, Listing};
pub use load_error::LoadError;
pub use records::{Attempt, Edit, KeptRules, Progress, RecordEntry, Rename};
pub use rules_error::{RulesError, RulesFault};
pub use saved_game::{Hint, SavedGame};
