//! What follows from the stored games: who is who, which files are one game, which daily attempt
//! counts, and the scores, statistics and practice that rest on those.
//!
//! ```text
//! History (the cache) → Files (a listing) → StoredGames (read, under today's names) → figures
//! ```

mod attempts;
mod cache;
mod copies;
pub mod fairness;
pub mod identity;
mod past_game;
pub mod practice;
mod renames;
pub mod reviews;
pub mod rivalries;
pub mod statistics;
mod stored_games;
#[cfg(test)]
mod tests;
pub use attempts::Attempts;
pub use cache::{Files, History};
pub use past_game::{PastGame, Standing};
pub use renames::Renames;
pub use stored_games::{DailyStart, StoredGame, StoredGames};
