//! Sorts the two halves of a sheet into groups of like ones, and picks a typical one for each group.

use std::{collections::BTreeMap, ops::Range};

use super::{
    endings::{Endings, indices},
    handfuls::WAYS_TO_ROLL,
    subtotals::Classes,
};
use crate::rules::{Rules, Sheet};

/// The bonus is in doubt, and so shapes the play, if it takes so many dice in each open upper box:
/// more than three, and five at most.
const CONTESTED: Range<f64> = 3.01..5.01;
/// Brings a trait that spans a few units to the scale of one in points, so that both count.
const TO_POINTS: f64 = 10.0;
/// Lower boxes are of three kinds, which begin at these ranks: the hardest, hard ones and easy ones.
const KINDS: [usize; 3] = [0, 1, 8];

/// What matters of the upper half.
#[derive(Clone, Copy)]
pub(super) struct UpperHalf {
    pub(super) open: usize,
    /// The class of its subtotal.
    pub(super) class: usize,
}

/// Each half is known by a number.
pub(super) struct Groups {
    /// By the half.
    pub(super) group: Vec<usize>,
    /// By the group.
    pub(super) typical: Vec<usize>,
}

impl Groups {
    /// Each half has the key of its group, and two traits. The one nearest their means is typical.
    fn new<Key: Ord>(halves: impl Iterator<Item = (Key, [f64; 2])>) -> Self {
        let mut members: BTreeMap<Key, Vec<(usize, [f64; 2])>> = BTreeMap::new();
        for (half, (key, traits)) in halves.enumerate() {
            members.entry(key).or_default().push((half, traits));
        }
        let count = members.values().map(Vec::len).sum();
        let mut groups = Self { group: vec![0; count], typical: Vec::new() };
        for (group, members) in members.values().enumerate() {
            let mean = [0, 1].map(|at| {
                members.iter().map(|(_, traits)| traits[at]).sum::<f64>() / members.len() as f64
            });
            let distance = |[x, y]: [f64; 2]| (x - mean[0]).hypot(y - mean[1]);
            let nearest =
                members.iter().min_by(|one, other| distance(one.1).total_cmp(&distance(other.1)));
            groups.typical.extend(nearest.map(|(half, _)| *half));
            members.iter().for_each(|(half, _)| groups.group[*half] = group);
        }
        groups
    }

    pub(super) fn is_typical(&self, half: usize) -> bool {
        self.typical[self.group[half]] == half
    }
}

pub(super) struct Halves {
    pub(super) upper_boxes: usize,
    /// By the set of open upper boxes, each with the number of its first upper half.
    classes: Vec<(usize, Classes)>,
    pub(super) uppers: Vec<UpperHalf>,
    /// Like ones have as many open boxes, and agree on whether the bonus is in doubt.
    pub(super) upper_groups: Groups,
    /// A lower half's number is its set of open boxes. Like ones have as many of each kind.
    pub(super) lower_groups: Groups,
}

impl Halves {
    /// `endings` are those of the empty sheet.
    pub(super) fn new(rules: &Rules, endings: &Endings) -> Self {
        let mut uppers = Vec::new();
        let mut classes = Vec::new();
        for (open, own) in Classes::all(&Sheet::new(rules), endings).into_iter().enumerate() {
            let first = uppers.len();
            uppers.extend((0..own.count()).map(|class| UpperHalf { open, class }));
            classes.push((first, own));
        }

        let describe = |half: &UpperHalf| {
            let faces = indices(half.open).filter_map(|index| endings.boxes[index].category.face());
            let pips: f64 = faces.map(|face| f64::from(face.pips())).sum();
            let subtotal = classes[half.open].1.lowest[half.class];
            let goal = rules.bonus_tiers().iter().find(|tier| tier.subtotal > subtotal);
            let dice_needed =
                goal.map_or(0.0, |tier| f64::from(tier.subtotal - subtotal) / pips.max(1.0));
            let is_contested = CONTESTED.contains(&dice_needed);
            let traits = [pips, if is_contested { TO_POINTS * dice_needed } else { 0.0 }];
            ((half.open.count_ones(), is_contested), traits)
        };
        Self {
            upper_boxes: endings.upper_box_count(),
            upper_groups: Groups::new(uppers.iter().map(describe)),
            lower_groups: lower_groups(endings),
            classes,
            uppers,
        }
    }

    /// The number of the upper half with these open boxes and this subtotal.
    pub(super) fn upper(&self, open: usize, subtotal: u16) -> usize {
        let (first, classes) = &self.classes[open];
        first + classes.of(subtotal)
    }

    pub(super) fn subtotal(&self, upper: usize) -> u16 {
        let UpperHalf { open, class } = self.uppers[upper];
        self.classes[open].1.lowest[class]
    }

    /// The upper half after the ending with this `number`, which fills the box at `index`.
    #[inline(always)]
    pub(super) fn upper_after(&self, upper: usize, index: usize, number: usize) -> usize {
        let UpperHalf { open, class } = self.uppers[upper];
        self.classes[open ^ 1 << index].0 + usize::from(self.classes[open].1.next(number, class)[0])
    }
}

fn lower_groups(endings: &Endings) -> Groups {
    let lower = endings.upper_box_count()..endings.boxes.len();
    // Each is the logarithm of the ways to score in one roll.
    let ease: Vec<f64> = lower
        .clone()
        .map(|index| {
            let scores = endings.of_box(index).iter().filter(|ending| ending.points > 0);
            let ways: f32 = scores
                .flat_map(|ending| &ending.rolls)
                .map(|roll| WAYS_TO_ROLL[usize::from(*roll)])
                .sum();
            f64::from(ways.ln())
        })
        .collect();
    let most: Vec<f64> = lower.map(|index| endings.extremes(index).1.into()).collect();
    let mut hardest_first = Vec::from_iter(0..ease.len());
    hardest_first.sort_by(|one, other| ease[*one].total_cmp(&ease[*other]));

    let describe = |open: usize| {
        let mut counts = [0; KINDS.len()];
        for (rank, index) in hardest_first.iter().enumerate() {
            counts[KINDS.partition_point(|first| *first <= rank) - 1] += open >> index & 1;
        }
        let sum = |of: &[f64]| indices(open).map(|index| of[index]).sum::<f64>();
        (counts, [TO_POINTS * sum(&ease), sum(&most)])
    };
    Groups::new((0..1 << ease.len()).map(describe))
}
