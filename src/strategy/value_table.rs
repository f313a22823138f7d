//! The points that every sheet can still expect, and how a sheet is looked up.
//!
//! A table covers all that can become of one sheet, its start. A set of open boxes is a bit mask,
//! with a bit for each box that is open at the start. Each set has a row. A row's entries are called
//! lanes, because they are worked out side by side in a vector.

use std::iter;

use super::{endings::Endings, rows::Rows, subtotals::Classes};
use crate::rules::{Category, Joker, Rules, Sheet};

pub(super) struct ValueTable {
    start: Sheet,
    pub(super) endings: Endings,
    /// By the set of open upper boxes, which have the lowest bits.
    classes: Vec<Classes>,
    /// The Yahtzee box's bit, in a rule set with a joker or a Yahtzee bonus.
    joker_bit: Option<usize>,
    /// The points still to come, upper bonus included. A row has a lane for each class of upper
    /// subtotals. Once the joker rule applies it has twice as many: the second half is for sheets
    /// with points in the Yahtzee box. These are repeated for each number of saved rolls.
    pub(super) rows: Rows,
}

impl ValueTable {
    /// A table of zeros. With a joker or a Yahtzee bonus, the Yahtzee box must be open at the `start`.
    pub(super) fn new(start: &Sheet) -> Self {
        let rules = start.rules();
        let endings = Endings::new(start);
        let yahtzee = endings.boxes.iter().position(|own| own.category == Category::Yahtzee);
        let has_jokers = rules.joker() != Joker::None || rules.yahtzee_bonus() > 0;
        let mut table = Self {
            start: *start,
            classes: Classes::all(start, &endings),
            endings,
            joker_bit: yahtzee.filter(|_| has_jokers).map(|index| 1 << index),
            rows: Rows::new(0, iter::empty(), None),
        };
        let in_rounds = (0..=table.box_count()).flat_map(|open| table.sets_of(open));
        let order = in_rounds.map(|open| (open, table.lanes(open)));
        let only_the_bonus_differs = !has_jokers && !rules.saves_rolls();
        let bonus = rules.bonus_tiers().iter().map(|tier| tier.points).max();
        table.rows = Rows::new(table.set_count(), order, bonus.filter(|_| only_the_bonus_differs));

        table
    }

    #[inline(always)]
    pub(super) fn rules(&self) -> &Rules {
        self.start.rules()
    }

    pub(super) fn box_count(&self) -> usize {
        self.endings.boxes.len()
    }

    pub(super) fn set_count(&self) -> usize {
        1 << self.box_count()
    }

    /// The sets of so many open boxes, rising. Each depends on those with one box fewer.
    pub(super) fn sets_of(&self, open_boxes: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let end = self.set_count();
        // The next higher number with as many bits.
        let next = |set: &usize| {
            let carried = set + (set & set.wrapping_neg());
            (*set > 0).then(|| carried | (set ^ carried) >> (set.trailing_zeros() + 2))
        };
        iter::successors(Some((1 << open_boxes) - 1), next).take_while(move |set| *set < end)
    }

    /// The sets of one open box, then those of two, and so on.
    pub(super) fn rounds_backwards(&self) -> impl Iterator<Item = Vec<usize>> {
        (1..=self.box_count()).map(|open_boxes| self.sets_of(open_boxes).collect())
    }

    /// Whether `sheet` has a place here. Only its open boxes, subtotal and saved rolls matter.
    pub(super) fn includes(&self, sheet: &Sheet) -> bool {
        let open = self.endings.open_on(sheet);
        let upper = &self.endings.boxes[..self.endings.upper_box_count()];
        let written_since: u16 = upper.iter().filter_map(|own| sheet.written(own.category)).sum();
        open.count_ones() as usize == sheet.open_boxes()
            && sheet.upper_subtotal() == self.start.upper_subtotal() + written_since
            && usize::from(sheet.saved_rolls()) <= self.most_saved(open)
    }

    /// The row and the lane of a sheet.
    pub(super) fn locate(&self, sheet: &Sheet) -> (usize, usize) {
        debug_assert!(sheet.rules() == self.rules() && self.includes(sheet));
        let open = self.endings.open_on(sheet);
        let classes = self.classes(open);
        let earning =
            if sheet.has_yahtzee() && self.joker_applies(open) { classes.count() } else { 0 };
        let saved = usize::from(sheet.saved_rolls()) * self.width(open);
        (open, saved + earning + classes.of(sheet.upper_subtotal()))
    }

    /// The points still to come in a row and a lane.
    pub(super) fn value(&self, (open, lane): (usize, usize)) -> f32 {
        let mut value = [0.0];
        self.rows.read(open, lane, &mut value);
        value[0]
    }

    #[inline(always)]
    pub(super) fn classes(&self, open: usize) -> &Classes {
        &self.classes[open & (self.classes.len() - 1)]
    }

    /// Whether five alike may be a joker, or earn a Yahtzee bonus.
    #[inline(always)]
    pub(super) fn joker_applies(&self, open: usize) -> bool {
        self.joker_bit.is_some_and(|bit| open & bit == 0)
    }

    /// The most saved rolls that a sheet with these open boxes can have.
    #[inline(always)]
    pub(super) fn most_saved(&self, open: usize) -> usize {
        if open == 0 || !self.rules().saves_rolls() {
            return 0;
        }
        let turns = self.box_count() - open.count_ones() as usize;
        usize::from(self.start.saved_rolls()) + self.rules().most_saved_in(turns)
    }

    /// The lanes of a row for one number of saved rolls.
    #[inline(always)]
    pub(super) fn width(&self, open: usize) -> usize {
        self.classes(open).count() * (1 + usize::from(self.joker_applies(open)))
    }

    #[inline(always)]
    pub(super) fn lanes(&self, open: usize) -> usize {
        self.width(open) * (1 + self.most_saved(open))
    }

    pub(super) fn states(&self) -> usize {
        (0..self.set_count()).map(|open| self.lanes(open)).sum()
    }

    /// A full sheet has only its upper bonus to come.
    pub(super) fn full_sheet_row(&self) -> Vec<f32> {
        let subtotals = self.classes(0).lowest.iter().cycle().take(self.lanes(0));
        subtotals.map(|subtotal| self.rules().upper_bonus(*subtotal).into()).collect()
    }
}

/// The part of the total that the table does not count.
pub(super) fn total_without_upper_bonus(sheet: &Sheet) -> u16 {
    sheet.total_of_boxes() + sheet.yahtzee_bonus() + sheet.head_start()
}
