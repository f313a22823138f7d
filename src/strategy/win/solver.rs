//! The solver for games with opponents.

use std::sync::Arc;

use super::{
    SLIMMEST, Scoreboard, Shares,
    bounds::Bounds,
    distribution::{Distribution, WinCurve},
    endgame::Endgames,
    forecast::Forecast,
};
use crate::{
    rules::Dice,
    strategy::{Keep, Plan, Solver, turn_ends::TurnEnds},
};

/// Play for the largest share of the win under one rule set. A tie of k players is a share of 1/k.
///
/// Its tables are worked out when they are first needed, which takes a few times as long as a solve.
/// That must happen on neither a main loop nor a rayon task: see [`WinSolver::prepare`].
pub struct WinSolver {
    pub(super) forecast: Forecast,
    pub(super) endgames: Endgames,
}

impl WinSolver {
    pub fn new(solver: Arc<Solver>) -> Self {
        Self { forecast: Forecast::new(solver), endgames: Endgames::new() }
    }

    /// Works out the large table now, on the threads of the current rayon pool.
    pub fn prepare(&self) {
        self.forecast.prepare();
    }

    /// The bytes of memory that the tables take so far, beside the solver's for points.
    pub fn table_bytes(&self) -> usize {
        self.forecast.bytes() + self.endgames.bytes()
    }

    pub(crate) fn for_points(&self) -> &Solver {
        &self.forecast.solver
    }

    /// Works out the mover's turn. The plan ranks moves by their share of the win, and by points
    /// where that is equal or settled.
    pub fn plan(&self, board: &Scoreboard) -> Plan<'_> {
        self.for_points()
            .plan_turn(board.own(), Some(Shares::new(&self.forecast, &self.endgames, board)))
    }

    /// Each player's share of the win, in the order of play. `roll` is the mover's dice and the
    /// rolls left; `None` before the turn's first.
    pub fn chances(&self, board: &Scoreboard, roll: Option<(Dice, u8)>) -> Vec<f64> {
        self.chances_by(&self.plan(board), board, roll)
    }

    /// The same, for a caller that has the `plan` for this `board` already.
    pub(crate) fn chances_by(
        &self,
        plan: &Plan,
        board: &Scoreboard,
        roll: Option<(Dice, u8)>,
    ) -> Vec<f64> {
        let roll = roll.map(|(dice, left)| (dice, left.min(board.own().rolls() - 1)));
        let own = plan.share(roll).expect("a plan to win");
        let mut chances = vec![1.0; board.sheets().len()];
        if chances.len() > 2 {
            chances = self.rough_chances(board, &self.movers_total(plan, roll));
        }
        // The mover's own is known best. The others divide the rest.
        chances[board.mover()] = 0.0;
        let sum = chances.iter().sum::<f64>().max(SLIMMEST);
        chances.iter_mut().for_each(|chance| *chance = *chance / sum * (1.0 - own));
        chances[board.mover()] = own;
        chances
    }

    fn movers_total(&self, plan: &Plan, roll: Option<(Dice, u8)>) -> Distribution {
        let mut ends = TurnEnds::new(plan);
        let chances = match roll {
            None => ends.after_keep(Keep::NONE, plan.sheet.rolls()),
            Some((dice, rolls_left)) => {
                ends.after(plan.best(dice, rolls_left).choice, dice, rolls_left)
            }
        };
        let movers = self.forecast.of_mover(&plan.sheet);
        let total = |(index, chance): (usize, f64)| {
            (chance as f32, movers.final_total(&ends.ends[index].sheet))
        };
        let totals: Vec<_> = chances.ends.into_iter().map(total).collect();
        Distribution::mixed(totals.iter().map(|(chance, total)| (*chance, 0, total)))
    }

    fn rough_chances(&self, board: &Scoreboard, movers_total: &Distribution) -> Vec<f64> {
        let mut totals: Vec<_> =
            board.opponents().map(|sheet| self.forecast.final_total(sheet)).collect();
        totals.insert(board.mover(), movers_total.clone());
        let bounds = |seat: usize| Bounds::of(&board.sheets()[seat], &self.forecast.endings);
        let chance = |seat: usize| {
            let others = (0..totals.len()).filter(|other| *other != seat);
            let curve =
                WinCurve::against(&others.clone().map(|other| &totals[other]).collect::<Vec<_>>());
            let others = others.map(bounds).reduce(Bounds::higher).expect("an opponent");
            bounds(seat).settle(others, curve.share(0, &totals[seat]))
        };
        (0..totals.len()).map(chance).collect()
    }
}
