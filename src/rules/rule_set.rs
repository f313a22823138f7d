//! The description of a rule set, which everything else reads.

use super::{Category, Dice, pattern::Pattern, rule_sets};

/// What a box is worth once its pattern is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Worth {
    /// The dice that make up the pattern.
    Matched,
    /// All five dice, and this much more.
    TotalPlus(u16),
    Fixed(u16),
}

/// One box of a rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoxRule {
    pub(crate) category: Category,
    pub(crate) pattern: Pattern,
    pub(crate) worth: Worth,
}

impl BoxRule {
    pub const fn category(&self) -> Category {
        self.category
    }

    /// What `dice` score in this box.
    pub fn points(&self, dice: Dice) -> u16 {
        self.pattern.find_in(dice).map_or(0, |matched| match self.worth {
            Worth::Matched => matched,
            Worth::TotalPlus(extra) => dice.total() + extra,
            Worth::Fixed(points) => points,
        })
    }
}

/// A way to play.
#[derive(Debug, PartialEq, Eq)]
pub struct RuleSet {
    pub(super) id: &'static str,
    pub(super) boxes: &'static [BoxRule],
}

impl RuleSet {
    /// The rule set of a first game.
    pub fn standard() -> &'static Self {
        &rule_sets::SIMPLE
    }

    /// The name in files and on the command line.
    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// The boxes in the order of the sheet: the six upper ones, then the lower ones.
    pub const fn boxes(&self) -> &'static [BoxRule] {
        self.boxes
    }

    pub fn rule_for(&self, category: Category) -> Option<&'static BoxRule> {
        self.boxes.iter().find(|rule| rule.category == category)
    }

    /// How many turns each player has.
    pub const fn rounds(&self) -> usize {
        self.boxes.len()
    }
}
