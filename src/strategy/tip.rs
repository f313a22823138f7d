//! The advice for one position, cut down to what a person wants to read.

use super::{Advice, Position, Prospect, Solver};
use crate::rules::DieSet;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tip {
    pub(crate) position: Position,
    pub(crate) best: Advice,
    /// Where the best move leads, if it is a keep.
    pub(crate) prospects: Vec<Prospect>,
    /// At most two.
    pub(crate) next_best: Vec<Advice>,
}

impl Solver {
    pub(crate) fn tip(&self, position: Position) -> Tip {
        let plan = self.plan(&position);
        let mut next_best = plan.ranked(position.dice, position.rolls_left);
        let best = next_best.remove(0);
        // Whether to stop or roll on is always asked, however far down the other answer is.
        let other_kind = next_best
            .iter()
            .position(|next| next.choice.keep().is_some() != best.choice.keep().is_some());
        if let Some(far @ 2..) = other_kind {
            next_best.swap(1, far);
        }
        next_best.truncate(2);
        let prospects = best.choice.keep().map(|keep| plan.prospects(keep, position.rolls_left));
        Tip { position, best, prospects: prospects.unwrap_or_default(), next_best }
    }
}

impl Tip {
    /// The places of the dice to keep, if the best move is a keep.
    pub(crate) fn places(&self, kept: DieSet) -> Option<DieSet> {
        Some(self.best.choice.keep()?.places(self.position.dice, kept))
    }
}
