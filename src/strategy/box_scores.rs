//! A rule set's boxes, tabulated from its own scoring code.

use std::collections::BTreeMap;

use super::handfuls;
use crate::rules::{BoxRule, Category, Dice};

/// The rolls that score in a box and leave the sheet in the same state.
pub(super) struct Outcome {
    /// The points of any one of the rolls.
    pub(super) points: u16,
    /// Each roll's handful number, and its points.
    pub(super) rolls: Vec<(u16, f32)>,
}

pub(super) struct BoxScores {
    pub(super) category: Category,
    /// Rolls that score nothing are left out.
    pub(super) outcomes: Vec<Outcome>,
}

impl BoxScores {
    pub(super) fn new(rule: &BoxRule) -> Self {
        let mut outcomes = BTreeMap::new();
        for dice in Dice::distinct() {
            let points = rule.points(*dice);
            if points > 0 {
                let toward_the_bonus = rule.category().face().map(|_| points);
                let outcome = outcomes
                    .entry(toward_the_bonus)
                    .or_insert(Outcome { points, rolls: Vec::new() });
                outcome.rolls.push((handfuls::number(dice.faces()), points.into()));
            }
        }
        Self { category: rule.category(), outcomes: outcomes.into_values().collect() }
    }

    /// Everything that can be written here, 0 included.
    pub(super) fn points(&self) -> impl Iterator<Item = u16> {
        [0].into_iter().chain(self.outcomes.iter().map(|outcome| outcome.points))
    }
}
