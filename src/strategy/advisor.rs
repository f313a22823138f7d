//! Picks the right solver: that for points when somebody plays alone, and that to win otherwise.

use std::sync::{Arc, OnceLock};

use super::{Choice, Plan, Position, Scoreboard, Solver, WinSolver};
use crate::rules::{Level, Sheet};

/// Whatever is given a scoreboard may have to work tables out, and is not for the main thread.
pub struct Advisor {
    pub(super) points: Arc<Solver>,
    wins: OnceLock<Arc<WinSolver>>,
}

impl Advisor {
    pub fn new(points: Arc<Solver>) -> Self {
        Self { points, wins: OnceLock::new() }
    }

    pub fn wins(&self) -> &WinSolver {
        self.wins.get_or_init(|| WinSolver::cached(self.points.clone()))
    }

    /// `board` is `None` for somebody who plays alone.
    pub(super) fn plan(&self, sheet: &Sheet, board: Option<&Scoreboard>) -> Plan<'_> {
        board.map_or_else(|| self.points.plan_turn(sheet, None), |board| self.wins().plan(board))
    }

    pub fn computers_choice(
        &self,
        level: Level,
        position: Position,
        board: Option<&Scoreboard>,
    ) -> Choice {
        // Only Perfect needs the large table.
        let minds_the_others = level == Level::Perfect || position.sheet.open_boxes() == 1;
        let plan = self.plan(&position.sheet, board.filter(|_| minds_the_others));
        plan.choose(level, position.dice, position.rolls_left)
    }
}
