//! What every move of one turn is worth.

use super::{Choice, Keep, Position, Solver, handfuls, solver::Source, win::Shares};
use crate::rules::{Dice, Level, Sheet};

/// Values closer than this differ by rounding alone.
pub(super) const TOLERANCE: f64 = 0.0005;

/// A legal move and the expected final score after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub choice: Choice,
    /// The expected final score, with perfect play from there on.
    pub value: f64,
    /// The player's share of the win, from 0 to 1; `None` in a plan for points. It is 0 or 1 only
    /// if that is certain.
    pub share: Option<f64>,
    /// What moves are ranked by, in points.
    pub(super) worth: f64,
}

/// One turn on one sheet, worked out once for all the dice that it may bring.
pub struct Plan<'a> {
    pub(super) solver: &'a Solver,
    pub(super) sheet: Sheet,
    pub(super) source: Source<'a>,
    /// Each keep's expected final score with one roll left, with two, and so on.
    keeps: Vec<Vec<f64>>,
    /// `None` in a plan for points.
    pub(super) shares: Option<Shares<'a>>,
}

impl Solver {
    /// Works out the turn that `position` is part of.
    pub fn plan(&self, position: &Position) -> Plan<'_> {
        self.plan_turn(&position.sheet, None)
    }

    /// The same for a computer. Below the best level, it need not wait for exact values.
    pub fn plan_for(&self, level: Level, position: &Position) -> Plan<'_> {
        if level == Level::Perfect {
            return self.plan(position);
        }
        self.plan_from(self.quick_source(&position.sheet), &position.sheet, None)
    }

    pub(super) fn plan_turn<'a>(&'a self, sheet: &Sheet, shares: Option<Shares<'a>>) -> Plan<'a> {
        self.plan_from(self.source(sheet), sheet, shares)
    }

    fn plan_from<'a>(
        &'a self,
        source: Source<'a>,
        sheet: &Sheet,
        shares: Option<Shares<'a>>,
    ) -> Plan<'a> {
        Plan { solver: self, sheet: *sheet, keeps: source.keeps(sheet), source, shares }
    }

    /// Every legal move, best first.
    pub fn advise(&self, position: &Position) -> Vec<Advice> {
        self.plan(position).ranked(position.dice, position.rolls_left)
    }
}

impl Plan<'_> {
    /// Every legal move, best first. More rolls left than the rules allow count as the most.
    pub fn ranked(&self, dice: Dice, rolls_left: u8) -> Vec<Advice> {
        let mut moves: Vec<_> = self.moves(dice, rolls_left).collect();
        let best = best_of(moves.iter().copied(), |advice| advice.worth);
        moves.sort_by(|one, other| {
            (*other == best).cmp(&(*one == best)).then(other.worth.total_cmp(&one.worth))
        });
        moves
    }

    pub(super) fn best(&self, dice: Dice, rolls_left: u8) -> Advice {
        best_of(self.moves(dice, rolls_left), |advice| advice.worth)
    }

    /// The boxes, then the keeps.
    pub(super) fn moves(&self, dice: Dice, rolls_left: u8) -> impl Iterator<Item = Advice> {
        let boxes = self
            .sheet
            .rules()
            .categories()
            .filter(|category| self.sheet.written(*category).is_none());
        let rolls_left = rolls_left.min(self.keeps.len() as u8);
        let boxes = boxes.filter_map(move |category| {
            let mut after = self.sheet;
            after.end_turn(category, dice, rolls_left).ok()?;
            let share = |shares: &Shares| shares.of_box(category, dice, rolls_left);
            Some(self.advice(Choice::Score(category), self.source.expected(&after), share))
        });
        let values = self.keeps[..rolls_left.into()].last();
        let keeps = values.into_iter().flat_map(move |values| {
            let advice = move |keep: &u16| {
                let share = |shares: &Shares| shares.of_keep(Keep(*keep), rolls_left);
                self.advice(Choice::Keep(Keep(*keep)), values[usize::from(*keep)], share)
            };
            handfuls::keeps_of(dice).iter().map(advice)
        });
        boxes.chain(keeps)
    }

    fn advice(&self, choice: Choice, value: f64, share: impl Fn(&Shares) -> f64) -> Advice {
        let Some(shares) = &self.shares else {
            return Advice { choice, value, share: None, worth: value };
        };
        let share = share(shares);
        Advice { choice, value, share: Some(share), worth: value + shares.in_points(share) }
    }

    /// Whether the shares of the win are no estimates.
    pub(crate) fn is_exact(&self) -> bool {
        self.shares.as_ref().is_some_and(|shares| shares.is_exact)
    }

    /// The mover's share of the win with these dice and rolls left, or before the first roll.
    pub(super) fn share(&self, roll: Option<(Dice, u8)>) -> Option<f64> {
        match roll {
            Some((dice, rolls_left)) => self.best(dice, rolls_left).share,
            None => Some(self.shares.as_ref()?.of_keep(Keep::NONE, self.sheet.rolls())),
        }
    }
}

/// Of equal moves the first, a box, is taken, so that nobody is told to roll again for nothing.
pub(super) fn best_of(
    moves: impl Iterator<Item = Advice>,
    measure: impl Fn(&Advice) -> f64,
) -> Advice {
    let better =
        |best, next| if measure(&next) > measure(&best) + TOLERANCE / 10.0 { next } else { best };
    moves.reduce(better).expect("a position has an open box")
}
