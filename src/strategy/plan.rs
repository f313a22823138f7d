//! What every move of one turn is worth, and where a keep is likely to lead.

use std::collections::{BTreeMap, HashMap};

use fearless_simd::{Level as SimdLevel, dispatch, prelude::*};

use super::{
    Choice, Keep, Position, Solver,
    handful_values::{HandfulValues, LANES},
    handfuls,
    handfuls::{HANDFULS, KEEPS, LARGER},
    turn_solver::TurnSolver,
    value_table::total_without_upper_bonus,
    win::Shares,
};
use crate::rules::{Category, Dice, Sheet};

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
    /// Each keep's expected final score with one roll left, with two, and so on.
    keeps: Vec<[f64; KEEPS]>,
    /// `None` in a plan for points.
    pub(super) shares: Option<Shares<'a>>,
}

impl Solver {
    /// Works out the turn that `position` is part of.
    pub fn plan(&self, position: &Position) -> Plan<'_> {
        self.plan_turn(&position.sheet, None)
    }

    pub(super) fn plan_turn<'a>(&'a self, sheet: &Sheet, shares: Option<Shares<'a>>) -> Plan<'a> {
        let keeps = dispatch!(SimdLevel::new(), simd => self.value_keeps(simd, sheet));
        Plan { solver: self, sheet: *sheet, keeps, shares }
    }

    /// Every legal move, best first.
    pub fn advise(&self, position: &Position) -> Vec<Advice> {
        self.plan(position).ranked(position.dice, position.rolls_left)
    }

    #[inline(always)]
    fn value_keeps<S: Simd>(&self, simd: S, sheet: &Sheet) -> Vec<[f64; KEEPS]> {
        let (open, lane) = self.table.locate(sheet);
        let first = lane - lane % LANES;
        let lane = lane % LANES;
        let mut found = Vec::new();
        TurnSolver::new(&self.table, open).value(
            simd,
            first,
            &mut HandfulValues::new(simd),
            |floor, keeps| {
                let floor = f64::from(total_without_upper_bonus(sheet)) + f64::from(floor[lane]);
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
        let boxes = boxes.filter_map(move |category| {
            let mut sheet = self.sheet;
            sheet.score(category, dice).ok()?;
            let share = |shares: &Shares| shares.of_box(category, dice);
            Some(self.advice(Choice::Score(category), self.solver.expected(&sheet), share))
        });
        let rolls_left = rolls_left.min(self.keeps.len() as u8);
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
            None => Some(self.shares.as_ref()?.of_keep(Keep::NONE, self.sheet.rules().rolls())),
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

/// A box that a turn fills, and the sheet afterwards.
pub(super) struct TurnEnd {
    pub(super) category: Category,
    pub(super) sheet: Sheet,
    /// The last dice that lead here, each with its chance.
    pub(super) rolls: Vec<(Dice, f64)>,
}

impl TurnEnd {
    pub(super) fn chance(&self) -> f64 {
        self.rolls.iter().map(|(_, chance)| chance).sum()
    }
}

/// Follows the best moves of a plan to the end of the turn. It remembers them for the next question.
pub(super) struct TurnEnds<'a> {
    plan: &'a Plan<'a>,
    /// By the roll and the rolls left.
    best: HashMap<(u16, u8), Choice>,
}

impl<'a> TurnEnds<'a> {
    pub(super) fn new(plan: &'a Plan<'a>) -> Self {
        Self { plan, best: HashMap::new() }
    }

    /// Each way in which the turn can end after a legal `choice`.
    pub(super) fn after(&mut self, choice: Choice, dice: Dice, rolls_left: u8) -> Vec<TurnEnd> {
        match choice {
            Choice::Keep(keep) => self.after_keep(keep, rolls_left),
            Choice::Score(category) => {
                vec![TurnEnd {
                    category,
                    sheet: self.scored(category, dice),
                    rolls: vec![(dice, 1.0)],
                }]
            }
        }
    }

    /// `rolls_left` counts the roll that follows `keep`.
    pub(super) fn after_keep(&mut self, keep: Keep, rolls_left: u8) -> Vec<TurnEnd> {
        let plan = self.plan;
        let mut ends = BTreeMap::new();
        let mut chances = [0.0; HANDFULS];
        chances[usize::from(keep.0)] = 1.0;
        for rolls_left in (0..rolls_left).rev() {
            for (keep, larger) in LARGER.into_iter().enumerate() {
                let chance = std::mem::take(&mut chances[keep]);
                for larger in larger {
                    chances[usize::from(larger)] += chance / 6.0;
                }
            }
            for &dice in plan.sheet.rules().distinct_rolls() {
                let roll = handfuls::of_roll(dice);
                let chance = std::mem::take(&mut chances[usize::from(roll)]);
                if chance == 0.0 {
                    continue;
                }
                match *self
                    .best
                    .entry((roll, rolls_left))
                    .or_insert_with(|| plan.best(dice, rolls_left).choice)
                {
                    Choice::Keep(keep) => chances[usize::from(keep.0)] += chance,
                    Choice::Score(category) => {
                        let after = self.scored(category, dice);
                        let key = (category, after.written(category), after.yahtzee_bonus());
                        let end = ends.entry(key).or_insert(TurnEnd {
                            category,
                            sheet: after,
                            rolls: Vec::new(),
                        });
                        end.rolls.push((dice, chance));
                    }
                }
            }
        }
        ends.into_values().collect()
    }

    fn scored(&self, category: Category, dice: Dice) -> Sheet {
        let mut sheet = self.plan.sheet;
        sheet.score(category, dice).expect("a plan's moves are legal");
        sheet
    }
}
