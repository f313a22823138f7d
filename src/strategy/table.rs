//! The points that every sheet can still expect, and how a sheet is looked up.
//!
//! A set of open boxes is a bit mask, with a bit for each box in the order of the sheet. Each set
//! has a row. A row's entries are called lanes, because they are worked out side by side in a vector.

use super::{
    box_scores::BoxScores,
    handful_values::LANES,
    subtotals::{self, Classes, UPPER_BITS},
};
use crate::rules::{Category, Joker, RuleSet, Sheet};

pub(super) struct Table {
    pub(super) rules: &'static RuleSet,
    pub(super) boxes: Vec<BoxScores>,
    classes: Vec<Classes>,
    /// The Yahtzee box's bit, in a rule set with a joker or a Yahtzee bonus.
    joker_bit: Option<usize>,
    /// The points still to come, upper bonus included. A row has a lane for each class of upper
    /// subtotals. Once the joker rule applies it has twice as many: the second half is for sheets
    /// with points in the Yahtzee box.
    pub(super) rows: Vec<Box<[f32]>>,
}

impl Table {
    /// A table in which only the row of the full sheet is filled.
    pub(super) fn new(rules: &'static RuleSet) -> Self {
        let boxes: Vec<_> = rules.boxes().iter().map(|rule| BoxScores::new(rules, rule)).collect();
        let yahtzee = rules.categories().position(|category| category == Category::Yahtzee);
        let matters = rules.joker() != Joker::None || rules.yahtzee_bonus() > 0;
        let mut table = Self {
            rules,
            classes: subtotals::classify(rules, &boxes, |classes| 2 * classes + LANES),
            boxes,
            joker_bit: yahtzee.filter(|_| matters).map(|index| 1 << index),
            rows: vec![Box::default(); 1 << rules.rounds()],
        };
        table.rows[0] = table.full_sheet_row();
        table
    }

    /// The row and the lane of a sheet.
    pub(super) fn locate(&self, sheet: &Sheet) -> (usize, usize) {
        assert!(sheet.rules().plays_like(self.rules), "a sheet of another rule set");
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
        &self.classes[open & UPPER_BITS]
    }

    /// Whether five alike may be a joker, or earn a Yahtzee bonus.
    pub(super) fn joker_applies(&self, open: usize) -> bool {
        self.joker_bit.is_some_and(|bit| open & bit == 0)
    }

    pub(super) fn lanes(&self, open: usize) -> usize {
        self.classes(open).count() * (1 + usize::from(self.joker_applies(open)))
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
    sheet.total() - sheet.upper_bonus()
}
