//! The distribution of the points to come that a rough outlook suggests.
//!
//! The bonus and each large box are all or nothing. The other boxes together make a bell curve.

use super::distribution::Distribution;
use crate::strategy::rough_outlooks::RoughOutlook;

/// A box with so many fixed points gives the total a second peak.
const LARGE_BOX: u16 = 50;
/// The curve ends so many standard deviations from its middle.
const REACH: f64 = 4.5;

pub(super) fn rough_to_come(outlook: &RoughOutlook) -> Distribution {
    let mut mean = 0.0;
    let mut variance = 1.0;
    let mut all_or_nothing = vec![outlook.bonuses.clone()];
    for (rule, own) in &outlook.boxes {
        if let Some(points) = rule.fixed_worth().filter(|points| *points >= LARGE_BOX) {
            all_or_nothing.push(vec![(points, own.mean / f64::from(points))]);
        } else {
            mean += own.mean;
            variance += own.variance;
        }
    }
    all_or_nothing
        .iter()
        .fold(bell_curve(mean, variance), |rest, prizes| with_one_of(prizes, &rest))
}

fn bell_curve(mean: f64, variance: f64) -> Distribution {
    let reach = REACH * variance.sqrt();
    let lowest = (mean - reach) as i32;
    let height = |total: i32| (-(f64::from(total) - mean).powi(2) / (2.0 * variance)).exp() as f32;
    let mut chances: Vec<_> = (lowest..=(mean + reach) as i32).map(height).collect();
    let sum: f32 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= sum);
    Distribution { lowest, chances }
}

/// Adds one of the `prizes` at most. Each is its points and its chance.
fn with_one_of(prizes: &[(u16, f64)], rest: &Distribution) -> Distribution {
    let any: f64 = prizes.iter().map(|(_, chance)| chance).sum();
    let parts = prizes.iter().copied().chain([(0, (1.0 - any).max(0.0))]);
    Distribution::mixed(
        parts.map(|(points, chance)| ((chance / any.max(1.0)) as f32, points.into(), rest)),
    )
}
