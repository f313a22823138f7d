//! Playing to win.
//!
//! The turn at hand is searched exactly, on the share of the win that each way to end it leaves.
//! That share comes from `endgame` when two players have at most four boxes each, or a short
//! sheet. Otherwise it comes from `forecast`: how each sheet would end if it were played on for
//! points.

mod bounds;
mod distribution;
mod endgame;
mod exact_totals;
mod forecast;
mod futures;
mod rough_totals;
mod scoreboard;
mod shares;
mod solver;
mod spectra;

pub(super) use bounds::SLIMMEST;
pub(super) use forecast::is_rough;
pub use scoreboard::{Scoreboard, ScoreboardError};
pub(super) use shares::{Shares, margin_of_error};
pub use solver::WinSolver;
