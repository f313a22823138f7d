//! A rule set's boxes, tabulated from its own scoring code.

use std::collections::BTreeMap;

use super::handfuls;
use crate::rules::{BoxRule, Category, Dice, RuleSet};

/// The rolls that score in a box and leave the sheet in the same state.
pub(super) struct Outcome {
    /// The points of any one of the rolls.
    pub(super) points: u16,
    /// Each roll's handful number, and its points.
    pub(super) rolls: Vec<(u16, f32)>,
}

pub(super) struct BoxScores {
    pub(super) category: Category,
    /// Whether no score here is worse than a 0. House rules whose bonus falls again can make it so.
    pub(super) zero_is_worst: bool,
    /// Rolls that score nothing are left out.
    pub(super) outcomes: Vec<Outcome>,
}

impl BoxScores {
    pub(super) fn new(rules: &RuleSet, rule: &BoxRule) -> Self {
        let (category, is_upper) = (rule.category(), rule.category().is_upper());
        // Points in the Yahtzee box can force a joker's most on an upper box.
        let zero_is_worst = rules.bonus_tiers().is_sorted_by_key(|tier| tier.points)
            || !(is_upper || category == Category::Yahtzee);
        let mut outcomes = BTreeMap::new();
        for dice in Dice::distinct() {
            let points = rule.points(*dice);
            if points > 0 {
                let state = if is_upper { points } else { points.min(1) };
                let outcome =
                    outcomes.entry(state).or_insert(Outcome { points, rolls: Vec::new() });
                outcome.rolls.push((handfuls::number(dice.faces()), points.into()));
            }
        }
        Self { category, zero_is_worst, outcomes: outcomes.into_values().collect() }
    }

    /// Everything that can be written here, 0 included.
    pub(super) fn points(&self) -> impl Iterator<Item = u16> {
        [0].into_iter().chain(self.outcomes.iter().map(|outcome| outcome.points))
    }
}
