//! How a turn ends, if it goes on as a plan advises.

use std::{collections::HashMap, mem};

use super::{
    Choice, Keep, Plan, handfuls,
    handfuls::{LARGER, MAX_HANDFULS},
};
use crate::rules::{Category, Dice, Sheet};

/// A box that a turn fills, and the sheet afterwards.
pub(super) struct TurnEnd {
    pub(super) category: Category,
    pub(super) sheet: Sheet,
}

/// Where one move leads.
pub(super) struct Chances {
    /// The index of each end that can come about, with its chance. They are in the order of the boxes.
    pub(super) ends: Vec<(usize, f64)>,
    /// The dice that the turn can end with, each with its chance.
    pub(super) last_dice: Vec<(Dice, f64)>,
}

#[derive(Clone, Copy)]
enum Decision {
    Keep(Keep),
    /// With the index of the end.
    Stop(usize),
}

/// What tells the ends of one turn apart: the box, its points, the Yahtzee bonus and the saved rolls.
type EndKey = (Category, Option<u16>, u16, u8);

/// Follows the best moves of a plan to the end of the turn. It remembers them for the next question.
pub(super) struct TurnEnds<'a> {
    plan: &'a Plan<'a>,
    /// Those that have come up so far.
    pub(super) ends: Vec<TurnEnd>,
    indices: HashMap<EndKey, usize>,
    /// By the rolls left, and then by the roll.
    decisions: Vec<[Option<Decision>; MAX_HANDFULS]>,
}

impl TurnEnd {
    fn key(&self) -> EndKey {
        let Self { category, sheet } = self;
        (*category, sheet.written(*category), sheet.yahtzee_bonus(), sheet.saved_rolls())
    }
}

impl<'a> TurnEnds<'a> {
    pub(super) fn new(plan: &'a Plan<'a>) -> Self {
        let decisions = vec![[None; _]; plan.sheet.rolls().into()];
        Self { plan, ends: Vec::new(), indices: HashMap::new(), decisions }
    }

    /// `choice` must be legal.
    pub(super) fn after(&mut self, choice: Choice, dice: Dice, rolls_left: u8) -> Chances {
        match choice {
            Choice::Keep(keep) => self.after_keep(keep, rolls_left),
            Choice::Score(category) => Chances {
                ends: vec![(self.index_of_end(category, dice, rolls_left), 1.0)],
                last_dice: vec![(dice, 1.0)],
            },
        }
    }

    /// `rolls_left` counts the roll that follows `keep`.
    pub(super) fn after_keep(&mut self, keep: Keep, rolls_left: u8) -> Chances {
        let rules = self.plan.sheet.rules();
        let rolls: Vec<_> =
            rules.distinct_rolls().iter().map(|dice| (*dice, handfuls::of_roll(*dice))).collect();
        let mut of_ends = Vec::new();
        let mut of_last_dice: Vec<_> = rolls.iter().map(|(dice, _)| (*dice, 0.0)).collect();
        let mut chances = [0.0; MAX_HANDFULS];
        chances[usize::from(keep.0)] = 1.0;
        for rolls_left in (0..rolls_left).rev() {
            for (keep, larger) in LARGER[..handfuls::rolls(rules).start].iter().enumerate() {
                let chance = mem::take(&mut chances[keep]) / 6.0;
                larger.iter().for_each(|larger| chances[usize::from(*larger)] += chance);
            }
            for (&(dice, roll), (_, of_dice)) in rolls.iter().zip(&mut of_last_dice) {
                let chance = mem::take(&mut chances[usize::from(roll)]);
                if chance == 0.0 {
                    continue;
                }
                match self.decide(dice, roll, rolls_left) {
                    Decision::Keep(keep) => chances[usize::from(keep.0)] += chance,
                    Decision::Stop(index) => {
                        of_ends.resize(self.ends.len(), 0.0);
                        of_ends[index] += chance;
                        *of_dice += chance;
                    }
                }
            }
        }
        let mut ends: Vec<_> =
            of_ends.into_iter().enumerate().filter(|(_, chance)| *chance > 0.0).collect();
        ends.sort_by_key(|(index, _)| self.ends[*index].key());
        of_last_dice.retain(|(_, chance)| *chance > 0.0);
        Chances { ends, last_dice: of_last_dice }
    }

    /// `roll` is the handful of `dice`.
    fn decide(&mut self, dice: Dice, roll: u16, rolls_left: u8) -> Decision {
        if let Some(known) = self.decisions[usize::from(rolls_left)][usize::from(roll)] {
            return known;
        }
        let decision = match self.plan.best(dice, rolls_left).choice {
            Choice::Keep(keep) => Decision::Keep(keep),
            Choice::Score(category) => {
                Decision::Stop(self.index_of_end(category, dice, rolls_left))
            }
        };
        *self.decisions[usize::from(rolls_left)][usize::from(roll)].insert(decision)
    }

    fn index_of_end(&mut self, category: Category, dice: Dice, rolls_left: u8) -> usize {
        let mut end = TurnEnd { category, sheet: self.plan.sheet };
        end.sheet.end_turn(category, dice, rolls_left).expect("a plan's moves are legal");
        *self.indices.entry(end.key()).or_insert_with(|| {
            self.ends.push(end);
            self.ends.len() - 1
        })
    }
}
