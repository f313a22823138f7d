//! Which upper subtotals need telling apart.

use std::collections::BTreeSet;

use super::{
    endings::{Endings, indices},
    handful_values::LANES,
};
use crate::rules::Sheet;

/// The classes of subtotals, for one set of open upper boxes.
///
/// Two subtotals are one class if they earn the same bonus whatever goes in the open upper boxes.
/// That merges all that have won the bonus, all that have lost it, and neighbors with no possible
/// sum between them. Subtotals that the filled boxes cannot add up to get no class at all.
pub(super) struct Classes {
    /// The lowest subtotal of each class, rising.
    pub(super) lowest: Vec<u16>,
    /// For each ending of an upper box in turn: the lane that each lane leads to.
    next: Vec<u8>,
}

impl Classes {
    /// By the set of open upper boxes, in a game that goes on from `start` and has these `endings`.
    pub(super) fn all(start: &Sheet, endings: &Endings) -> Vec<Self> {
        let rules = start.rules();
        let reachable = reachable(start.upper_subtotal(), endings);
        let all_open = reachable.len() - 1;
        let mut all: Vec<Self> = Vec::new();
        for open in 0..=all_open {
            let moves = indices(open).flat_map(|index| {
                endings.boxes[index].numbers.clone().map(move |number| (index, number))
            });
            let after = |index: usize| &all[open ^ 1 << index];
            let alike = |one: u16, other: u16| match open {
                0 => rules.upper_bonus(one) == rules.upper_bonus(other),
                _ => moves.clone().all(|(index, number)| {
                    let points = endings.all[number].points;
                    after(index).of(one + points) == after(index).of(other + points)
                }),
            };
            let mut lowest = Vec::from_iter(reachable[open ^ all_open].iter().copied());
            lowest.dedup_by(|higher, lower| alike(*higher, *lower));
            let mut classes = Self { lowest, next: Vec::new() };
            for (index, number) in moves {
                let points = endings.all[number].points;
                let next = classes.lowest.iter().map(|subtotal| after(index).of(subtotal + points));
                let earning = next.clone().map(|class| class + after(index).count());
                let stride = classes.stride();
                classes.next.resize(number * stride, 0);
                classes.next.extend(next.chain(earning).map(|lane| lane as u8));
                classes.next.extend([0; LANES]);
            }
            all.push(classes);
        }
        all
    }

    #[inline(always)]
    pub(super) fn count(&self) -> usize {
        self.lowest.len()
    }

    pub(super) fn of(&self, subtotal: u16) -> usize {
        self.lowest.partition_point(|lowest| *lowest <= subtotal) - 1
    }

    /// Where the ending of an upper box with this `number` takes the lanes from `first` on.
    #[inline(always)]
    pub(super) fn next(&self, number: usize, first: usize) -> &[u8; LANES] {
        self.next[number * self.stride() + first..].first_chunk().expect("it is padded")
    }

    /// A row has each class twice where the joker rule applies, and a vector may begin in any lane.
    #[inline(always)]
    fn stride(&self) -> usize {
        2 * self.count() + LANES
    }
}

/// The subtotals that each set of filled upper boxes can lead to from `start`.
fn reachable(start: u16, endings: &Endings) -> Vec<BTreeSet<u16>> {
    let mut sums = vec![BTreeSet::from([start])];
    for index in 0..endings.upper_box_count() {
        let with_it = |without: &BTreeSet<u16>| {
            let own = endings.of_box(index).iter();
            own.flat_map(|ending| without.iter().map(|sum| sum + ending.points)).collect()
        };
        sums.extend(sums.iter().map(with_it).collect::<Vec<_>>());
    }
    sums
}
