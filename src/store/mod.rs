//! The game file, the folder of games, and what can be counted from them.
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
#[cfg(feature = "gui")]
pub(crate) mod fairness;
mod folder;
mod format;
mod json;
#[cfg(feature = "gui")]
mod listing;
mod load_error;
mod read;
mod saved_game;
mod saver;
#[cfg(feature = "gui")]
pub(crate) mod statistics;
mod write;

pub(crate) use atomic_write::write_atomically;
pub use folder::Folder;
#[cfg(feature = "gui")]
pub(crate) use listing::ListedFile;
pub use load_error::LoadError;
pub use saved_game::{Hint, SavedGame};
pub use saver::Saver;
