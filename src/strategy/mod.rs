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

#[cfg(feature = "gui")]
mod advisor;
#[cfg(feature = "gui")]
mod assessment;
mod box_scores;
mod cache;
mod computer;
#[cfg(feature = "gui")]
mod game_review;
#[cfg(feature = "gui")]
mod habit;
mod handful_values;
mod handfuls;
#[cfg(feature = "gui")]
mod hint;
#[cfg(feature = "gui")]
mod judgement;
mod keep;
#[cfg(feature = "gui")]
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

pub use keep::Keep;
pub use plan::{Advice, Plan};
pub use position::{Choice, Position, PositionError};
pub use prospects::Prospect;
pub use review::{Decision, Review, TurnReview};
pub(crate) use self_play::play_turn;
pub use solver::Solver;
pub use win::{Scoreboard, ScoreboardError, WinSolver};
#[cfg(feature = "gui")]
pub(crate) use {
    advisor::Advisor,
    assessment::{Assessment, Weakness},
    game_review::{GameReview, PlayerReview},
    habit::Habit,
    hint::HintAdvice,
    judgement::Judgement,
};
