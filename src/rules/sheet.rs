//! One player's score sheet.

use super::{Category, Dice, Face, IllegalMove, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet {
    rules: &'static RuleSet,
    written: [Option<u16>; Category::COUNT],
}

impl Sheet {
    pub fn new(rules: &'static RuleSet) -> Self {
        Self { rules, written: [None; Category::COUNT] }
    }

    pub fn rules(&self) -> &'static RuleSet {
        self.rules
    }

    /// What stands in a box, or `None` while it is open.
    pub fn written(&self, category: Category) -> Option<u16> {
        self.written[category as usize]
    }

    pub fn upper_subtotal(&self) -> u16 {
        self.written[..Face::ALL.len()].iter().flatten().sum()
    }

    pub fn total(&self) -> u16 {
        self.written.iter().flatten().sum()
    }

    /// What `dice` would score in a box, if they may go there.
    pub fn offer(&self, category: Category, dice: Dice) -> Result<u16, IllegalMove> {
        let rule = self.rules.rule_for(category).ok_or(IllegalMove::NoSuchBox)?;
        if self.written(category).is_some() {
            return Err(IllegalMove::BoxFilled);
        }
        Ok(rule.points(dice))
    }

    pub(super) fn write(&mut self, category: Category, points: u16) {
        self.written[category as usize] = Some(points);
    }
}
