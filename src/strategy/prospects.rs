//! Where a keep leads: the boxes that the turn can end in, and their chances.

use std::collections::BTreeMap;

use super::{
    Choice, Keep, Plan,
    handfuls::{self, HANDFULS, LARGER},
};
use crate::rules::{Category, Dice};

/// One way in which a turn can end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    /// The box that scores; `None` is a 0, in whichever box.
    pub category: Option<Category>,
    /// How likely that is, from 0 to 1.
    pub chance: f64,
}

impl Plan<'_> {
    /// How the turn ends after `keep` and then the plan's best moves, likeliest first.
    ///
    /// `rolls_left` counts the roll that follows `keep`. More than a turn has count as all of them.
    pub fn prospects(&self, keep: Keep, rolls_left: u8) -> Vec<Prospect> {
        let mut endings: BTreeMap<Option<Category>, f64> = BTreeMap::new();
        for (category, dice, chance) in self.ends(keep, rolls_left) {
            let scores = self.sheet.offer(category, dice) != Ok(0);
            *endings.entry(scores.then_some(category)).or_default() += chance;
        }
        let mut prospects: Vec<_> =
            endings.into_iter().map(|(category, chance)| Prospect { category, chance }).collect();
        prospects.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        prospects
    }

    /// The same in full: each box, the dice that go in it, and the chance of that.
    pub(super) fn ends(&self, keep: Keep, rolls_left: u8) -> Vec<(Category, Dice, f64)> {
        let (mut ends, mut chances) = (Vec::new(), [0.0; HANDFULS]);
        chances[usize::from(keep.0)] = 1.0;
        for rolls_left in (0..rolls_left.min(self.sheet.rules().rolls())).rev() {
            for (keep, larger) in LARGER.into_iter().enumerate() {
                let chance = std::mem::take(&mut chances[keep]);
                for larger in larger {
                    chances[usize::from(larger)] += chance / 6.0;
                }
            }
            for dice in Dice::distinct() {
                let chance =
                    std::mem::take(&mut chances[usize::from(handfuls::number(dice.faces()))]);
                if chance == 0.0 {
                    continue;
                }
                match self.best(*dice, rolls_left).choice {
                    Choice::Keep(keep) => chances[usize::from(keep.0)] += chance,
                    Choice::Score(category) => ends.push((category, *dice, chance)),
                }
            }
        }
        ends
    }
}
