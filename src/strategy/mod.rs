//! Perfect play, and what follows from it: advice, computer players and the review.
//!
//! To a [`Solver`], "best" means the highest expected final score of the player's own sheet, and to
//! a [`WinSolver`] the largest share of the win. Nothing here that chooses a move is given a
//! [`Game`](crate::rules::Game), so nothing can see its seed.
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
mod advisor;
mod assessment;
mod box_scores;
mod cache;
mod computer;
mod game_review;
mod habit;
mod handful_values;
mod handfuls;
mod hint;
mod judgement;
mod keep;
mod lessons;
mod plan;
mod position;
mod prospects;
mod review;
mod self_play;
mod solver;
mod subtotals;
mod table;
mod turn_solver;
mod win;

pub use advisor::Advisor;
pub use assessment::{Assessment, Weakness};
pub use game_review::{GameReview, PlayerReview};
pub use habit::Habit;
pub use hint::HintAdvice;
pub use judgement::Judgement;
pub use keep::Keep;
pub use plan::{Advice, Plan};
pub use position::{Choice, Position, PositionError};
pub use prospects::Prospect;
pub use review::{Decision, Review, TurnReview};
pub use self_play::play_turn;
pub use solver::Solver;
pub use win::{Scoreboard, ScoreboardError, WinSolver};
