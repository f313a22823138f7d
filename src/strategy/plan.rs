//! What every move of one turn is worth.

use fearless_simd::{Level, dispatch, prelude::*};

use super::{
    Choice, Keep, Position, Solver,
    handful_values::{HandfulValues, LANES},
    handfuls::{self, KEEPS},
    table::total_without_upper_bonus,
    turn_solver::TurnSolver,
};
use crate::rules::{Dice, Sheet};

/// Values closer than this differ by rounding alone.
pub(super) const TOLERANCE: f64 = 0.0005;

/// A legal move and the expected final score after it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The move.
    pub choice: Choice,
    /// The expected final score, with perfect play from there on.
    pub value: f64,
}

/// One turn on one sheet, worked out once for all the dice that it may bring.
pub struct Plan<'a> {
    solver: &'a Solver,
    pub(super) sheet: Sheet,
    /// Each keep's expected final score with one roll left, with two, and so on.
    keeps: Vec<[f64; KEEPS]>,
}

impl Solver {
    /// Works out the turn that `position` is part of.
    ///
    /// # Panics
    /// If the position belongs to another rule set.
    pub fn plan(&self, position: &Position) -> Plan<'_> {
        let keeps = dispatch!(Level::new(), simd => self.value_keeps(simd, &position.sheet));
        Plan { solver: self, sheet: position.sheet, keeps }
    }

    /// Every legal move, best first.
    ///
    /// # Panics
    /// If the position belongs to another rule set.
    pub fn advise(&self, position: &Position) -> Vec<Advice> {
        self.plan(position).ranked(position.dice, position.rolls_left)
    }

    #[inline(always)]
    fn value_keeps<S: Simd>(&self, simd: S, sheet: &Sheet) -> Vec<[f64; KEEPS]> {
        let (open, lane) = self.table.locate(sheet);
        let (first, lane) = (lane - lane % LANES, lane % LANES);
        let mut found = Vec::new();
        TurnSolver::new(&self.table, open).value(
            simd,
            first,
            &mut HandfulValues::new(simd),
            |floor, keeps| {
                let floor = total_without_upper_bonus(sheet) + f64::from(floor[lane]);
                found.push(std::array::from_fn(|keep| floor + f64::from(keeps[keep][lane])));
            },
        );
        found
    }
}

impl Plan<'_> {
    /// Every legal move, best first. More rolls left than the rules allow count as the most.
    pub fn ranked(&self, dice: Dice, rolls_left: u8) -> Vec<Advice> {
        let mut moves: Vec<_> = self.moves(dice, rolls_left).collect();
        let best = best_of(moves.iter().copied());
        moves.sort_by(|one, other| {
            (*other == best).cmp(&(*one == best)).then(other.value.total_cmp(&one.value))
        });
        moves
    }

    pub(super) fn best(&self, dice: Dice, rolls_left: u8) -> Advice {
        best_of(self.moves(dice, rolls_left))
    }

    /// The boxes, then the keeps.
    pub(super) fn moves(&self, dice: Dice, rolls_left: u8) -> impl Iterator<Item = Advice> {
        let boxes = self
            .sheet
            .rules()
            .categories()
            .filter(|category| self.sheet.written(*category).is_none());
        let boxes = boxes.filter_map(move |category| {
            let mut sheet = self.sheet;
            sheet.score(category, dice).ok()?;
            Some(Advice { choice: Choice::Score(category), value: self.solver.expected(&sheet) })
        });
        let values = self.keeps.iter().take(rolls_left.into()).next_back();
        let keeps = values.into_iter().flat_map(move |values| {
            let advice = |keep: &u16| Advice {
                choice: Choice::Keep(Keep(*keep)),
                value: values[usize::from(*keep)],
            };
            handfuls::keeps_of(dice.faces()).iter().map(advice)
        });
        boxes.chain(keeps)
    }
}

/// Of equal moves the first, a box, is taken, so that nobody is told to roll again for nothing.
fn best_of(moves: impl Iterator<Item = Advice>) -> Advice {
    let best = moves
        .reduce(|best, next| if next.value > best.value + TOLERANCE / 10.0 { next } else { best });
    best.expect("a position has an open box")
}
