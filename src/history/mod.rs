//! What follows from the stored games: who is who, which files are one game, which daily attempt
//! counts, and the scores, statistics and practice that rest on those.
//!
//! ```text
//! History (the cache) → Files (a listing) → StoredGames (read, under today's names) → figures
//! ```

mod cache;
mod counting;
pub mod fairness;
pub mod household;
pub mod identity;
pub mod looks;
mod past_game;
pub mod practice;
mod renames;
pub mod reviews;
pub mod statistics;
mod stored_games;

pub use cache::{Files, History};
pub use counting::Attempts;
pub use past_game::{PastGame, Standing};
pub use renames::Renames;
pub use stored_games::{DailyStart, StoredGame, StoredGames};
