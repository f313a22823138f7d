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

pub(crate) mod fairness;
mod folder;
mod format;
mod saved_game;
mod saver;
pub(crate) mod statistics;

pub use folder::Folder;
pub(crate) use folder::{Listed, write_atomically};
pub use saved_game::{Hint, LoadError, SavedGame};
pub use saver::Saver;
