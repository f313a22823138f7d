//! What each box and the bonus can still expect, roughly, on a sheet with too many states for a table.
//!
//! The chance of the bonus comes from the estimate. The other points to come are shared out among
//! the open boxes as sample games have shared them.

use super::{
    box_averages::{BoxAverage, BoxAverages},
    estimate::{Estimate, Values},
};
use crate::rules::{BoxRule, Rules, Sheet};

const SAMPLE_GAMES: u64 = 2000;

pub(super) struct RoughOutlooks {
    /// Each bonus that there is, with its chances.
    bonuses: Vec<(u16, Values)>,
    /// From the empty sheet. They are good enough for the chances to win.
    pub(super) usual_averages: BoxAverages,
}

pub(super) struct RoughOutlook {
    /// The open ones, in the order of the sheet.
    pub(super) boxes: Vec<(BoxRule, BoxAverage)>,
    /// Each bonus, with the chance of ending with it.
    pub(super) bonuses: Vec<(u16, f64)>,
}

impl RoughOutlook {
    pub(super) fn upper_bonus(&self) -> f64 {
        self.bonuses.iter().map(|(points, chance)| f64::from(*points) * chance).sum()
    }

    pub(super) fn bonus_chance(&self) -> f64 {
        self.bonuses.iter().map(|(_, chance)| chance).sum::<f64>().min(1.0)
    }
}

impl RoughOutlooks {
    /// On the threads of the current rayon pool.
    pub(super) fn new(rules: &Rules, estimate: &Estimate) -> Self {
        let mut bonuses: Vec<_> = rules.bonus_tiers().iter().map(|tier| tier.points).collect();
        bonuses.sort_unstable();
        bonuses.dedup();
        Self {
            bonuses: bonuses.into_iter().map(|bonus| (bonus, estimate.chances_of(bonus))).collect(),
            usual_averages: BoxAverages::new(estimate, &Sheet::new(rules), SAMPLE_GAMES),
        }
    }

    /// Its points add up to those that are `to_come`.
    pub(super) fn of(
        &self,
        estimate: &Estimate,
        averages: &BoxAverages,
        sheet: &Sheet,
        to_come: f64,
    ) -> RoughOutlook {
        let in_reach = sheet.upper_subtotal() + 1..=sheet.best_upper_subtotal();
        let is_settled =
            !sheet.rules().bonus_tiers().iter().any(|tier| in_reach.contains(&tier.subtotal));
        let with_chance = |(bonus, chances): &(u16, Values)| {
            let is_earned = *bonus == sheet.upper_bonus();
            (
                *bonus,
                if is_settled { is_earned.into() } else { estimate.look_up(chances, sheet).into() },
            )
        };
        let mut outlook = RoughOutlook {
            boxes: averages.of(estimate, sheet),
            bonuses: self.bonuses.iter().map(with_chance).collect(),
        };
        let for_boxes = to_come - outlook.upper_bonus();
        share_out(&mut outlook.boxes, for_boxes);
        outlook
    }

    pub(super) fn bytes(&self) -> usize {
        self.bonuses.iter().map(|(_, chances)| chances.bytes()).sum()
    }
}

/// Makes the means add up to `points`. The boxes that vary most take most of the difference.
fn share_out(boxes: &mut [(BoxRule, BoxAverage)], points: f64) {
    let sum = |boxes: &[(BoxRule, BoxAverage)]| boxes.iter().map(|(_, own)| own.mean).sum::<f64>();
    let missing = points - sum(boxes);
    let variance = boxes.iter().map(|(_, own)| own.variance).sum::<f64>().max(1.0);
    for (rule, own) in boxes.iter_mut() {
        let most = rule.fixed_worth().map_or(f64::MAX, f64::from);
        own.mean = (own.mean + missing * own.variance / variance).max(own.mean / 2.0).min(most);
    }
    let factor = points / sum(boxes).max(f64::MIN_POSITIVE);
    boxes.iter_mut().for_each(|(_, own)| own.mean *= factor);
}
