//! The points that every sheet can still expect, and how a sheet is looked up.
//!
//! A set of open boxes is a bit mask, with a bit for each box in the order of the sheet. Each set
//! has a row. A row's entries are called lanes, because they are worked out side by side in a vector.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    handful_values::LANES,
    handfuls,
    handfuls::{DICE, KEEPS},
};
use crate::rules::{BoxRule, Category, Joker, Rules, Sheet};

pub(super) struct ValueTable {
    pub(super) rules: Rules,
    pub(super) boxes: Vec<BoxScores>,
    /// By the set of open upper boxes, which have the lowest bits.
    classes: Vec<Classes>,
    /// The Yahtzee box's bit, in a rule set with a joker or a Yahtzee bonus.
    joker_bit: Option<usize>,
    /// The points still to come, upper bonus included. A row has a lane for each class of upper
    /// subtotals. Once the joker rule applies it has twice as many: the second half is for sheets
    /// with points in the Yahtzee box.
    pub(super) rows: Vec<Box<[f32]>>,
}

impl ValueTable {
    /// A table in which only the row of the full sheet is filled.
    pub(super) fn new(rules: &Rules) -> Self {
        assert_eq!(rules.dice_count(), DICE);
        let boxes: Vec<_> = rules.boxes().iter().map(|rule| BoxScores::new(rules, rule)).collect();
        let yahtzee = rules.categories().position(|category| category == Category::Yahtzee);
        let matters = rules.joker() != Joker::None || rules.yahtzee_bonus() > 0;
        let mut table = Self {
            rules: *rules,
            classes: classify(rules, &boxes[..rules.upper_box_count()], |classes| {
                2 * classes + LANES
            }),
            boxes,
            joker_bit: yahtzee.filter(|_| matters).map(|index| 1 << index),
            rows: vec![Box::default(); 1 << rules.rounds()],
        };
        table.rows[0] = table.full_sheet_row();
        table
    }

    /// The row and the lane of a sheet.
    pub(super) fn locate(&self, sheet: &Sheet) -> (usize, usize) {
        debug_assert_eq!(*sheet.rules(), self.rules);
        let is_open = self.boxes.iter().map(|scores| sheet.written(scores.category).is_none());
        let open = is_open.rev().fold(0, |bits, open| bits << 1 | usize::from(open));
        let classes = self.classes(open);
        let earning =
            if sheet.has_yahtzee() && self.joker_applies(open) { classes.count() } else { 0 };
        (open, earning + classes.of(sheet.upper_subtotal()))
    }

    /// The sets of one open box, then those of two, and so on. Each depends on the one before.
    pub(super) fn rounds_backwards(&self) -> Vec<Vec<usize>> {
        let mut rounds = vec![Vec::new(); self.rules.rounds()];
        for open in 1..self.rows.len() {
            rounds[open.count_ones() as usize - 1].push(open);
        }
        rounds
    }

    pub(super) fn row(&self, open: usize) -> &[f32] {
        &self.rows[open]
    }

    pub(super) fn classes(&self, open: usize) -> &Classes {
        &self.classes[open & (self.classes.len() - 1)]
    }

    /// Whether five alike may be a joker, or earn a Yahtzee bonus.
    pub(super) fn joker_applies(&self, open: usize) -> bool {
        self.joker_bit.is_some_and(|bit| open & bit == 0)
    }

    pub(super) fn lanes(&self, open: usize) -> usize {
        self.classes(open).count() * (1 + usize::from(self.joker_applies(open)))
    }

    pub(super) fn states(&self) -> usize {
        (0..self.rows.len()).map(|open| self.lanes(open)).sum()
    }

    /// Long enough to load a vector from any lane.
    pub(super) fn blank_row(&self, open: usize) -> Box<[f32]> {
        vec![0.0; self.lanes(open) + LANES - 1].into()
    }

    /// A full sheet has only its upper bonus to come.
    fn full_sheet_row(&self) -> Box<[f32]> {
        let mut row = self.blank_row(0);
        for (value, subtotal) in row.iter_mut().zip(self.classes(0).lowest.iter().cycle()) {
            *value = self.rules.upper_bonus(*subtotal).into();
        }
        row
    }
}

/// The part of the total that the table does not count.
pub(super) fn total_without_upper_bonus(sheet: &Sheet) -> u16 {
    sheet.total_of_boxes() + sheet.yahtzee_bonus() + sheet.head_start()
}

/// Which upper subtotals need telling apart, for one set of open upper boxes.
///
/// Two subtotals are one class if they earn the same bonus whatever goes in the open upper boxes.
/// That merges all that have won the bonus, all that have lost it, and neighbors with no possible
/// sum between them. Subtotals that the filled boxes cannot add up to get no class at all.
pub(super) struct Classes {
    /// The lowest subtotal of each class, rising.
    pub(super) lowest: Vec<u16>,
    /// By upper box and the points written in it: the lane that each lane leads to.
    pub(super) next: Vec<Vec<Vec<u8>>>,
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
fn classify(rules: &Rules, upper: &[BoxScores], lanes: fn(usize) -> usize) -> Vec<Classes> {
    let reachable = reachable(upper);
    let all_open = (1 << upper.len()) - 1;
    let mut all: Vec<Classes> = Vec::new();
    for open in 0..=all_open {
        let indices = (0..upper.len()).filter(|index| open & 1 << index != 0);
        let moves: Vec<_> = indices
            .flat_map(|index| upper[index].points().map(move |points| (index, points)))
            .collect();
        let after = |index: usize| &all[open ^ 1 << index];
        let alike = |one: u16, other: u16| match open {
            0 => rules.upper_bonus(one) == rules.upper_bonus(other),
            _ => moves.iter().all(|&(index, points)| {
                after(index).of(one + points) == after(index).of(other + points)
            }),
        };
        let mut classes = Classes {
            lowest: reachable[open ^ all_open].iter().copied().collect(),
            next: vec![Vec::new(); upper.len()],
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
fn reachable(upper: &[BoxScores]) -> Vec<BTreeSet<u16>> {
    let mut sums = vec![BTreeSet::from([0])];
    for table in upper {
        let with_it = |without: &BTreeSet<u16>| {
            table.points().flat_map(|points| without.iter().map(move |sum| sum + points)).collect()
        };
        sums.extend(sums.iter().map(with_it).collect::<Vec<_>>());
    }
    sums
}

/// The rolls that score in a box and leave the sheet in the same state.
pub(super) struct Outcome {
    /// The points of any one of the rolls.
    pub(super) points: u16,
    /// Each roll's number among the rolls, and its points.
    pub(super) rolls: Vec<(u8, f32)>,
}

/// A box, tabulated from the rules' own scoring code.
pub(super) struct BoxScores {
    pub(super) category: Category,
    /// Whether no score here is worse than a 0. House rules whose bonus falls again can make it so.
    pub(super) zero_is_worst: bool,
    /// Rolls that score nothing are left out.
    pub(super) outcomes: Vec<Outcome>,
}

impl BoxScores {
    pub(super) fn new(rules: &Rules, rule: &BoxRule) -> Self {
        let category = rule.category();
        let is_upper = rule.category().is_upper();
        // Points in the Yahtzee box can force a joker's most on an upper box.
        let zero_is_worst = rules.bonus_tiers().is_sorted_by_key(|tier| tier.points)
            || !(is_upper || category == Category::Yahtzee);
        let mut outcomes = BTreeMap::new();
        for dice in rules.distinct_rolls() {
            let points = rule.points(*dice);
            if points > 0 {
                let state = if is_upper { points } else { points.min(1) };
                let outcome =
                    outcomes.entry(state).or_insert(Outcome { points, rolls: Vec::new() });
                let roll = usize::from(handfuls::of_roll(*dice)) - KEEPS;
                outcome.rolls.push((roll as u8, points.into()));
            }
        }
        Self { category, zero_is_worst, outcomes: outcomes.into_values().collect() }
    }

    /// Everything that can be written here, 0 included.
    pub(super) fn points(&self) -> impl Iterator<Item = u16> {
        [0].into_iter().chain(self.outcomes.iter().map(|outcome| outcome.points))
    }
}
