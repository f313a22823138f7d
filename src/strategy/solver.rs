//! The table of what every sheet can still expect, filled from the last turn back to the first.

use std::sync::{LazyLock, OnceLock};

use fearless_simd::{Level, dispatch, prelude::*};
use rayon::prelude::*;

use super::{
    scoring::BoxTable,
    subtotals::{self, Classes, UPPER_BITS},
    turn::Turn,
    values::{LANES, Values},
};
use crate::rules::{Category, RuleSet, Sheet};

/// Sets of open boxes to a task: enough to outweigh handing it out.
const BATCH: usize = 8;

/// Perfect solitaire play under one rule set.
pub struct Solver {
    rules: &'static RuleSet,
    pub(super) boxes: Vec<BoxTable>,
    classes: Vec<Classes>,
    /// The Yahtzee box's bit, in a rule set with a joker.
    joker_bit: Option<usize>,
    /// By the set of open boxes, a bit for each place on the sheet: the points still to come, upper
    /// bonus included. A lane for each class of subtotals; where a Yahtzee bonus can be earned,
    /// then another for each with points in the Yahtzee box.
    rows: Vec<Box<[f32]>>,
}

impl Solver {
    /// Solves from nothing, on the threads of the current rayon pool.
    pub fn new(rules: &'static RuleSet) -> Self {
        let boxes: Vec<_> = rules.boxes().iter().map(BoxTable::new).collect();
        let yahtzee = rules.categories().position(|category| category == Category::Yahtzee);
        let mut solver = Self {
            rules,
            classes: subtotals::classify(rules, &boxes, |classes| 2 * classes + LANES),
            boxes,
            joker_bit: rules.joker().and(yahtzee).map(|place| 1 << place),
            rows: vec![Box::default(); 1 << rules.rounds()],
        };
        solver.rows[0] = solver.last_row();
        let mut sets: Vec<usize> = (1..solver.rows.len()).collect();
        sets.sort_by_key(|open| open.count_ones());
        let level = Level::new();
        for round in sets.chunk_by(|one, other| one.count_ones() == other.count_ones()) {
            let batches = round.par_chunks(BATCH).with_max_len(1);
            let rows: Vec<_> =
                batches.map(|sets| dispatch!(level, simd => solver.solve(simd, sets))).collect();
            for (open, row) in round.iter().zip(rows.into_iter().flatten()) {
                solver.rows[*open] = row;
            }
        }
        solver
    }

    /// The process's one solver for `rules`. The first call solves, so it must come from neither a
    /// main loop nor a rayon task.
    pub fn shared(rules: &'static RuleSet) -> &'static Self {
        Self::slot(rules).get_or_init(|| Self::new(rules))
    }

    /// The shared solver, if that needs no waiting.
    pub(crate) fn ready(rules: &RuleSet) -> Option<&'static Self> {
        Self::slot(rules).get()
    }

    fn slot(rules: &RuleSet) -> &'static OnceLock<Self> {
        static SLOTS: LazyLock<Vec<OnceLock<Solver>>> =
            LazyLock::new(|| RuleSet::all().iter().map(|_| OnceLock::new()).collect());
        &SLOTS[RuleSet::all().iter().take_while(|other| other.id() != rules.id()).count()]
    }

    pub fn rules(&self) -> &'static RuleSet {
        self.rules
    }

    /// The expected final score of `sheet` before a turn's first roll.
    ///
    /// # Panics
    /// If the sheet belongs to another rule set.
    pub fn expected(&self, sheet: &Sheet) -> f64 {
        let (open, lane) = self.locate(sheet);
        banked(sheet) + f64::from(self.rows[open][lane])
    }

    /// The memory that the table takes.
    pub fn table_bytes(&self) -> usize {
        self.rows.iter().map(|row| size_of_val(row) + size_of_val(&**row)).sum()
    }

    /// The row and the lane of a sheet.
    pub(super) fn locate(&self, sheet: &Sheet) -> (usize, usize) {
        assert_eq!(sheet.rules().id(), self.rules.id(), "a sheet of another rule set");
        let is_open = self.boxes.iter().map(|table| sheet.written(table.category).is_none());
        let open = is_open.rev().fold(0, |bits, open| bits << 1 | usize::from(open));
        let classes = self.classes(open);
        let earning = if sheet.next_yahtzee_bonus() > 0 { classes.count() } else { 0 };
        (open, earning + classes.of(sheet.upper_subtotal()))
    }

    pub(super) fn row(&self, open: usize) -> &[f32] {
        &self.rows[open]
    }

    pub(super) fn classes(&self, open: usize) -> &Classes {
        &self.classes[open & UPPER_BITS]
    }

    /// Whether the joker rule applies, and so a Yahtzee bonus may be earned.
    pub(super) fn can_earn(&self, open: usize) -> bool {
        self.joker_bit.is_some_and(|bit| open & bit == 0)
    }

    fn lanes(&self, open: usize) -> usize {
        self.classes(open).count() * (1 + usize::from(self.can_earn(open)))
    }

    /// Long enough to load a vector from any lane.
    fn blank_row(&self, open: usize) -> Box<[f32]> {
        vec![0.0; self.lanes(open) + LANES - 1].into()
    }

    /// A full sheet has only its upper bonus to come.
    fn last_row(&self) -> Box<[f32]> {
        let mut row = self.blank_row(0);
        for (value, subtotal) in row.iter_mut().zip(self.classes(0).lowest.iter().cycle()) {
            *value = self.rules.upper_bonus(*subtotal).into();
        }
        row
    }

    #[inline(always)]
    fn solve<S: Simd>(&self, simd: S, sets: &[usize]) -> Vec<Box<[f32]>> {
        let mut values = Values::new(simd);
        let mut rows = Vec::with_capacity(sets.len());
        for &open in sets {
            let (turn, mut row) = (Turn::new(self, open), self.blank_row(open));
            for first in (0..self.lanes(open)).step_by(LANES) {
                turn.value(simd, first, &mut values, |_, _| ())
                    .store_slice(&mut row[first..first + LANES]);
            }
            rows.push(row);
        }
        rows
    }
}

/// The part of the total that the table does not count.
pub(super) fn banked(sheet: &Sheet) -> f64 {
    (sheet.total() - sheet.upper_bonus()).into()
}
