//! Playing to win.
//!
//! The turn at hand is searched exactly, on the share of the win that each way to end it leaves.
//! That share comes from `endgame` when two players have at most two boxes each. Before that it
//! comes from `forecast`: how each sheet would end if it were played on for points.

mod distribution;
mod endgame;
mod endings;
mod forecast;
mod scoreboard;
mod shares;
mod solver;
mod spectra;
mod steps;

pub(super) use endings::SLIMMEST;
pub use scoreboard::{Scoreboard, ScoreboardError};
pub(super) use shares::Shares;
pub use solver::WinSolver;
