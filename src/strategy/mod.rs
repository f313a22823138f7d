//! Perfect play, and what follows from it: advice, computer players and the review.
//!
//! "Best" always means the highest expected final score of the player's own sheet. Nothing here
//! that chooses a move is given a [`Game`](crate::rules::Game), so nothing can see its seed.
//!
//! ```
//! use fivefold::{rules::{RuleSet, Sheet}, strategy::{Position, Solver}};
//!
//! let rules = RuleSet::find("free-joker").unwrap();
//! let position = Position::new(Sheet::new(rules), "11666".parse()?, 2)?;
//! let best = Solver::shared(rules).advise(&position)[0];
//! assert_eq!(format!("{} {:.2}", best.choice, best.value), "keep 666 265.12");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod box_scores;
mod cache;
mod computer;
mod handful_values;
mod handfuls;
#[cfg(feature = "gui")]
mod hint;
mod keep;
mod plan;
mod position;
mod prospects;
mod review;
mod solver;
mod subtotals;
mod table;
mod turn_solver;

#[cfg(feature = "gui")]
pub(crate) use hint::HintAdvice;
pub use keep::Keep;
pub use plan::{Advice, Plan};
pub use position::{Choice, Position, PositionError};
pub use prospects::Prospect;
pub use review::{Decision, Review, TurnReview};
pub use solver::Solver;
