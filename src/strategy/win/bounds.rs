//! What is certain about a final total, and so about the win.

use crate::{
    rules::{Category, Sheet},
    strategy::{endings::Endings, value_table::total_without_upper_bonus},
};

/// The share of a win that is not ruled out, however unlikely.
pub(in crate::strategy) const SLIMMEST: f64 = 1e-9;

/// A final total is never outside these, whatever the dice do. No estimate may claim as much.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    least: u16,
    most: u16,
}

impl Bounds {
    pub(super) fn of(sheet: &Sheet, endings: &Endings) -> Self {
        let rules = sheet.rules();
        let so_far = total_without_upper_bonus(sheet);
        let mut least = sheet.upper_bonus();
        let mut most = sheet.upper_bonus();
        let in_reach = sheet.upper_subtotal()..=sheet.best_upper_subtotal();
        for tier in rules.bonus_tiers().iter().filter(|tier| in_reach.contains(&tier.subtotal)) {
            least = least.min(tier.points);
            most = most.max(tier.points);
        }
        let can_earn_bonus = sheet.written(Category::Yahtzee) != Some(0);
        for (index, category) in rules.categories().enumerate() {
            if sheet.written(category).is_none() {
                let (fewest, highest) = endings.extremes(index);
                let earns_bonus = can_earn_bonus && category != Category::Yahtzee;
                least += fewest;
                most += highest + if earns_bonus { rules.yahtzee_bonus() } else { 0 };
            }
        }
        Self { least: so_far + least, most: so_far + most }
    }

    /// The bounds of the higher of two totals.
    pub(super) fn higher(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.max(other.most) }
    }

    /// 0 or 1 if that is certain against the best of the others. If not, `share`, but neither.
    pub(super) fn settle(self, others: Self, share: f64) -> f64 {
        if self.least > others.most {
            1.0
        } else if self.most < others.least {
            0.0
        } else {
            share.clamp(SLIMMEST, 1.0 - SLIMMEST)
        }
    }
}
