//! The advice for one position, cut down to what a person wants to read.

use super::{Advice, Position, Prospect, Solver};
use crate::rules::DieSet;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HintAdvice {
    pub(crate) position: Position,
    pub(crate) best: Advice,
    /// Where the best move leads, if it is a keep.
    pub(crate) prospects: Vec<Prospect>,
    /// At most two other moves.
    pub(crate) alternatives: Vec<Advice>,
}

impl Solver {
    pub(crate) fn hint(&self, position: Position) -> HintAdvice {
        let plan = self.plan(&position);
        let mut alternatives = plan.ranked(position.dice, position.rolls_left);
        let best = alternatives.remove(0);
        // People always wonder whether to stop or roll on, so the other choice is always listed.
        let other_kind = alternatives
            .iter()
            .position(|next| next.choice.keep().is_some() != best.choice.keep().is_some());
        if let Some(index @ 2..) = other_kind {
            alternatives.swap(1, index);
        }
        alternatives.truncate(2);
        let prospects = best.choice.keep().map(|keep| plan.prospects(keep, position.rolls_left));
        HintAdvice { position, best, prospects: prospects.unwrap_or_default(), alternatives }
    }
}

impl HintAdvice {
    /// `None` if the best move is a box. Of equal dice, those `kept` already are preferred.
    pub(crate) fn dice_to_keep(&self, kept: DieSet) -> Option<DieSet> {
        Some(self.best.choice.keep()?.places(self.position.dice, kept))
    }
}
