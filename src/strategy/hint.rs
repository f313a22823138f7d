//! The advice for one position, cut down to what a person wants to read.

use super::{Advice, Advisor, Choice, Judgement, Keep, Position, Prospect, Scoreboard};
use crate::rules::DieSet;

#[derive(Clone, Debug, PartialEq)]
pub struct HintAdvice {
    pub position: Position,
    /// `None` for somebody who plays alone.
    pub board: Option<Scoreboard>,
    pub best: Advice,
    /// The other legal moves, best first.
    others: Vec<Advice>,
    /// Where the best move leads, if it is a keep.
    pub prospects: Vec<Prospect>,
    /// Whether the shares of the win are no estimates.
    pub is_exact: bool,
}

impl Advisor {
    pub fn hint(&self, position: Position, board: Option<Scoreboard>) -> HintAdvice {
        let plan = self.plan(&position.sheet, board.as_ref());
        let mut others = plan.ranked(position.dice, position.rolls_left);
        let best = others.remove(0);
        let prospects = best.choice.keep().map(|keep| plan.prospects(keep, position.rolls_left));
        let (prospects, is_exact) = (prospects.unwrap_or_default(), plan.is_exact());
        HintAdvice { position, board, best, others, prospects, is_exact }
    }
}

impl HintAdvice {
    /// `None` if the move is not legal.
    pub fn judge(&self, played: Choice) -> Option<Judgement> {
        let moves = [&[self.best], &self.others[..]].concat();
        Judgement::among(&moves, self.position, self.board.as_ref(), played, self.is_exact)
    }

    /// `None` if the best move is a box. Of equal dice, those `kept` already are preferred.
    pub fn dice_to_keep(&self, kept: DieSet) -> Option<DieSet> {
        Some(self.best.choice.keep()?.places(self.position.dice, kept))
    }

    /// The best move for points, if that scores more than the best move.
    pub fn for_points(&self) -> Option<Advice> {
        let most = self.others.iter().rev().max_by(|one, other| one.value.total_cmp(&other.value));
        most.filter(|most| most.value > self.best.value).copied()
    }

    /// What the player is about to do, if they have kept some dice and may roll the rest.
    pub fn chosen(&self, kept: DieSet) -> Option<Advice> {
        if kept == DieSet::NONE {
            return None;
        }
        let keep = Keep::of(self.position.dice, kept)?;
        let mut moves = [&self.best].into_iter().chain(&self.others);
        moves.find(|advice| advice.choice == Choice::Keep(keep)).copied()
    }

    /// So many other moves at most, leaving out those that are `named` elsewhere.
    pub fn alternatives(&self, count: usize, named: &[Advice]) -> Vec<Advice> {
        let mut moves: Vec<_> =
            self.others.iter().filter(|one| !named.contains(one)).copied().collect();
        // People always wonder whether to stop or roll on, so the other choice is always listed.
        let is_other_kind =
            |one: &Advice| one.choice.keep().is_some() != self.best.choice.keep().is_some();
        if let Some(index) = moves.iter().position(is_other_kind)
            && (1..=index).contains(&count)
            && !named.iter().any(is_other_kind)
        {
            moves.swap(count - 1, index);
        }
        moves.truncate(count);
        moves
    }
}
