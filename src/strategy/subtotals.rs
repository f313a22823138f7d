//! Which upper subtotals need telling apart.
//!
//! Two subtotals are one class if they earn the same bonus whatever goes in the open upper boxes.
//! That merges all that have won the bonus, all that have lost it, and neighbors with no possible
//! sum between them. Subtotals that the filled boxes cannot add up to get no class at all.

use std::collections::BTreeSet;

use super::box_scores::BoxScores;
use crate::rules::{Category, RuleSet};

const UPPER: usize = Category::UPPER.len();
/// The upper boxes' bits in a set of open boxes.
pub(super) const UPPER_BITS: usize = (1 << UPPER) - 1;

/// The classes for one set of open upper boxes.
#[derive(Default)]
pub(super) struct Classes {
    /// The lowest subtotal of each class, rising.
    pub(super) lowest: Vec<u16>,
    /// By open box and the points written in it: the lane that each lane leads to.
    pub(super) next: [Vec<Vec<u8>>; UPPER],
}

impl Classes {
    pub(super) fn count(&self) -> usize {
        self.lowest.len()
    }

    pub(super) fn of(&self, subtotal: u16) -> usize {
        self.lowest.partition_point(|lowest| *lowest <= subtotal) - 1
    }
}

/// By the set of open upper boxes. `lanes` is how many lanes a row of so many classes can have.
pub(super) fn classify(
    rules: &RuleSet,
    boxes: &[BoxScores],
    lanes: fn(usize) -> usize,
) -> Vec<Classes> {
    let reachable = reachable(boxes);
    let mut all: Vec<Classes> = Vec::new();
    for open in 0..=UPPER_BITS {
        let indices = (0..UPPER).filter(|index| open & 1 << index != 0);
        let moves: Vec<_> = indices
            .flat_map(|index| boxes[index].points().map(move |points| (index, points)))
            .collect();
        let after = |index: usize| &all[open ^ 1 << index];
        let alike = |one: u16, other: u16| match open {
            0 => rules.upper_bonus(one) == rules.upper_bonus(other),
            _ => moves.iter().all(|&(index, points)| {
                after(index).of(one + points) == after(index).of(other + points)
            }),
        };
        let mut classes = Classes {
            lowest: reachable[open ^ UPPER_BITS].iter().copied().collect(),
            ..Classes::default()
        };
        classes.lowest.dedup_by(|higher, lower| alike(*higher, *lower));
        for &(index, points) in &moves {
            let next = classes.lowest.iter().map(|subtotal| after(index).of(subtotal + points));
            let earning = next.clone().map(|class| class + after(index).count());
            let mut next: Vec<_> = next.chain(earning).map(|lane| lane as u8).collect();
            next.resize(lanes(classes.count()), 0);
            classes.next[index].resize(points.into(), Vec::new());
            classes.next[index].push(next);
        }
        all.push(classes);
    }
    all
}

/// The subtotals that each set of filled upper boxes can have.
fn reachable(boxes: &[BoxScores]) -> Vec<BTreeSet<u16>> {
    let mut sums = vec![BTreeSet::from([0])];
    for table in &boxes[..UPPER] {
        let with_it = |without: &BTreeSet<u16>| {
            table.points().flat_map(|points| without.iter().map(move |sum| sum + points)).collect()
        };
        sums.extend(sums.iter().map(with_it).collect::<Vec<_>>());
    }
    sums
}
