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
mod errors;
mod folder;
mod game_file;

mod game_store;
mod invitation_file;
pub mod json;
mod ledger;
mod listing;
mod record_file;
mod records;
mod rescue;
mod rules_file;
#[cfg(test)]
mod tests;

pub use atomic_write::{remove_temporary_files, write_atomically};
pub use errors::{LoadError, RulesError};
pub use folder::{Folder, daily_prefix};
pub use game_file::{Hint, SavedGame};
pub use game_store::{PendingDeletion, Store};
pub use invitation_file::{InvitationFile, SavedGuest, SavedInvitation};
pub use ledger::{GameId, Notice};
pub use listing::{ListedGame, Listing};
pub use records::{Attempt, Edit, KeptRules, Progress, RecordEntry, Rename};
