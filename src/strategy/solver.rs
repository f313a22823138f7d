//! Fills the table of expected points, from the last turn back to the first.

use std::sync::OnceLock;

use fearless_simd::{Level as SimdLevel, dispatch, prelude::*};
use rayon::prelude::*;

use super::{
    handful_values::{HandfulValues, LANES},
    outlook_table::{Entries, OutlookTable},
    turn_solver::{BATCH, TurnSolver},
    value_table::{ValueTable, total_without_upper_bonus},
};
use crate::rules::{Rules, Sheet};

/// With so few open boxes, all the outlooks that a sheet needs are made in a few milliseconds.
const WITHOUT_OUTLOOK_TABLE: usize = 5;

/// Perfect solitaire play. Every sheet that it is given must be under its rules.
pub struct Solver {
    pub(super) table: ValueTable,
    outlooks: OnceLock<OutlookTable>,
}

impl Solver {
    /// Solves from nothing, on the threads of the current rayon pool.
    pub fn new(rules: &Rules) -> Self {
        let mut table = ValueTable::new(rules);
        let level = SimdLevel::new();
        for round in table.rounds_backwards() {
            let batches = round.par_chunks(BATCH).with_max_len(1);
            let rows: Vec<_> =
                batches.map(|sets| dispatch!(level, simd => solve(simd, &table, sets))).collect();
            for (open, row) in round.iter().zip(rows.into_iter().flatten()) {
                table.rows[*open] = row;
            }
        }
        Self { table, outlooks: OnceLock::new() }
    }

    /// The first call works them out, so it must come from neither a main loop nor a rayon task.
    fn outlooks(&self) -> &OutlookTable {
        self.outlooks.get_or_init(|| OutlookTable::new(&self.table))
    }

    /// The outlooks of sheets with up to so many open boxes. This may prepare their table.
    pub(super) fn entries(&self, open_boxes: usize) -> Entries<'_> {
        let outlooks = (open_boxes > WITHOUT_OUTLOOK_TABLE).then(|| self.outlooks());
        Entries::new(&self.table, outlooks)
    }

    /// Works out now what reasons need, on the threads of the current rayon pool.
    pub fn prepare_outlooks(&self) {
        self.outlooks();
    }

    pub fn rules(&self) -> &Rules {
        &self.table.rules
    }

    /// The expected final score of `sheet` before a turn's first roll.
    pub fn expected(&self, sheet: &Sheet) -> f64 {
        let (open, lane) = self.table.locate(sheet);
        f64::from(total_without_upper_bonus(sheet)) + f64::from(self.table.rows[open][lane])
    }

    /// The bytes of memory that the tables take so far.
    pub fn table_bytes(&self) -> usize {
        let values: usize =
            self.table.rows.iter().map(|row| size_of_val(row) + size_of_val(&**row)).sum();
        values + self.outlooks.get().map_or(0, OutlookTable::bytes)
    }
}

/// The rows for these sets of open boxes. The rows with one box fewer must be in `table`.
#[inline(always)]
fn solve<S: Simd>(simd: S, table: &ValueTable, sets: &[usize]) -> Vec<Box<[f32]>> {
    let mut values = HandfulValues::new(simd);
    let mut rows = Vec::with_capacity(sets.len());
    for &open in sets {
        let turn = TurnSolver::new(table, open);
        let mut row = table.blank_row(open);
        for first in (0..table.lanes(open)).step_by(LANES) {
            turn.value(simd, first, &mut values, |_, _| ())
                .store_slice(&mut row[first..first + LANES]);
        }
        rows.push(row);
    }
    rows
}
