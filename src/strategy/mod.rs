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
mod box_averages;
mod cache;
mod claims;
mod computer;
mod endings;
mod estimate;
mod habits;
mod handful_values;
mod handfuls;
mod judgement;
mod lessons;
mod next_rows;
mod outlook;
mod outlook_table;
mod plan;
mod position;
mod reasons;
mod recent;
mod review;
mod rough_outlooks;
mod rows;
mod solver;
mod steps;
mod subtotals;
mod table_file;
mod table_solver;
mod turn_ends;
mod turn_solver;
mod typical;
mod value_table;
mod weaknesses;
mod win;

pub use advisor::{Advisor, HintAdvice};
pub use claims::{Claim, Odds};
pub use computer::play_turn;
pub use habits::{Habit, Topic};
pub use judgement::Judgement;
pub use outlook::{Consequences, Outlook, Part, Prospect};
pub use plan::{Advice, Plan};
pub use position::{Choice, Keep, Position, PositionError};
pub use reasons::Reason;
pub use review::{GameReview, Review, TurnReview};
pub use solver::Solver;
pub use table_solver::Watch;
pub use weaknesses::{Assessment, Weakness};
pub use win::{Scoreboard, ScoreboardError, WinSolver};
