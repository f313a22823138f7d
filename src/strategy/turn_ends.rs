//! How a turn ends, if it goes on as a plan advises.

use std::{
    collections::{BTreeMap, HashMap},
    mem,
};

use super::{
    Choice, Keep, Plan, Position, handfuls,
    handfuls::{LARGER, MAX_HANDFULS},
};
use crate::rules::{Category, Dice, Sheet};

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
                    sheet: self.scored(category, dice, rolls_left),
                    rolls: vec![(dice, 1.0)],
                }]
            }
        }
    }

    /// `rolls_left` counts the roll that follows `keep`.
    pub(super) fn after_keep(&mut self, keep: Keep, rolls_left: u8) -> Vec<TurnEnd> {
        let plan = self.plan;
        let mut ends = BTreeMap::new();
        let mut chances = [0.0; MAX_HANDFULS];
        chances[usize::from(keep.0)] = 1.0;
        for rolls_left in (0..rolls_left).rev() {
            for (keep, larger) in
                LARGER[..handfuls::rolls(plan.sheet.rules()).start].iter().enumerate()
            {
                let chance = mem::take(&mut chances[keep]);
                for larger in larger {
                    chances[usize::from(*larger)] += chance / 6.0;
                }
            }
            for &dice in plan.sheet.rules().distinct_rolls() {
                let roll = handfuls::of_roll(dice);
                let chance = mem::take(&mut chances[usize::from(roll)]);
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
                        let after = self.scored(category, dice, rolls_left);
                        let key = (
                            category,
                            after.written(category),
                            after.yahtzee_bonus(),
                            after.saved_rolls(),
                        );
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

    fn scored(&self, category: Category, dice: Dice, rolls_left: u8) -> Sheet {
        let position = Position { sheet: self.plan.sheet, dice, rolls_left };
        position.scored(category).expect("a plan's moves are legal")
    }
}
