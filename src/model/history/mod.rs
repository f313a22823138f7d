//! The stored games, and the pages that are worked out from them.

mod dice;
mod high_scores;
mod library;
mod statistics;
mod stored_game;

pub(crate) use dice::{DiceItem, DiceModel};
pub(crate) use high_scores::{HighScoreItem, HighScoresModel};
pub(crate) use library::Library;
pub(crate) use statistics::StatisticsModel;
pub(crate) use stored_game::{StoredGame, StoredGames};
