//! What follows from the stored games: who is who, which files are one game, which daily attempt
//! counts, and the scores, statistics and practice that rest on those.
//!
//! ```text
//! History (the cache) → Files (a listing) → StoredGames (read, under today's names) → figures
//! ```

pub(crate) mod identity;

#[cfg(feature = "gui")]
mod attempts;
#[cfg(feature = "gui")]
mod cache;
#[cfg(feature = "gui")]
mod copies;
#[cfg(feature = "gui")]
pub(crate) mod fairness;
#[cfg(feature = "gui")]
mod past_game;
#[cfg(feature = "gui")]
pub(crate) mod practice;
#[cfg(feature = "gui")]
mod renames;
#[cfg(feature = "gui")]
pub(crate) mod reviews;
#[cfg(feature = "gui")]
pub(crate) mod rivalries;
#[cfg(feature = "gui")]
pub(crate) mod statistics;
#[cfg(feature = "gui")]
mod stored_games;
#[cfg(all(test, feature = "gui"))]
mod tests;

#[cfg(feature = "gui")]
pub(crate) use {
    attempts::Attempts,
    cache::{Files, History},
    past_game::{PastGame, Standing},
    renames::Renames,
    stored_games::{DailyStart, StoredGame, StoredGames},
};
