//! Fills a table of expected points, from the last turn back to the first.

use std::ops::ControlFlow;

use fearless_simd::{Level as SimdLevel, dispatch, prelude::*};
use rayon::prelude::*;

use super::{
    handful_values::LANES,
    next_rows::{BATCH, NextRows},
    turn_solver::TurnSolver,
    value_table::{ValueTable, total_without_upper_bonus},
};
use crate::rules::Sheet;

/// How many rows are worked out between two reports of progress.
const PART: usize = 4096;

/// Is told how much of some work is done, from 0 to 1, and may call it off.
pub type Watch<'a> = &'a dyn Fn(f64) -> ControlFlow<()>;

/// For work that nobody watches.
pub(super) fn unwatched<Done>(work: impl FnOnce(Watch) -> Option<Done>) -> Done {
    work(&|_| ControlFlow::Continue(())).expect("nobody calls it off")
}

impl ValueTable {
    /// For all that can become of `start`, on the threads of the current rayon pool.
    pub(super) fn solved(start: &Sheet) -> Self {
        unwatched(|watch| Self::new(start).solve(watch))
    }

    /// `None` if `watch` calls it off.
    pub(super) fn solve(mut self, watch: Watch) -> Option<Self> {
        let level = SimdLevel::new();
        self.rows.write(0, &self.full_sheet_row());
        let mut done = 0;
        for open_boxes in 1..=self.box_count() {
            let round: Vec<_> = self.sets_of(open_boxes).collect();
            for part in round.chunks(PART) {
                let solve = |sets| dispatch!(level, simd => self.solve_rows(simd, sets));
                let batches: Vec<_> = part.par_chunks(BATCH).with_max_len(1).map(solve).collect();
                dispatch!(level, _simd => self.store(part, batches.iter().flatten()));
                done += part.len();
                watch(done as f64 / self.set_count() as f64).continue_value()?;
            }
        }
        Some(self)
    }

    /// The rows for these sets of open boxes. Those with one box fewer must be there.
    #[inline(always)]
    fn solve_rows<S: Simd>(&self, simd: S, sets: &[usize]) -> Vec<Vec<f32>> {
        let mut turn = TurnSolver::new(simd, self.rules(), &self.endings);
        let mut next = NextRows::new(self);
        let mut rows = Vec::with_capacity(sets.len());
        for &open in sets {
            next.load(open);
            let width = self.width(open);
            let mut row = vec![0.0; self.lanes(open)];
            for first in (0..width).step_by(LANES) {
                let used = LANES.min(width - first);
                turn.solve(
                    &next.lanes(simd, first),
                    self.most_saved(open),
                    #[inline(always)]
                    |saved, values| {
                        row[saved * width + first..][..used]
                            .copy_from_slice(&values.as_slice()[..used]);
                    },
                );
            }
            rows.push(row);
        }
        rows
    }

    #[inline(always)]
    fn store<'a>(&mut self, sets: &[usize], rows: impl Iterator<Item = &'a Vec<f32>>) {
        for (open, row) in sets.iter().zip(rows) {
            self.rows.write(*open, row);
        }
    }

    /// Each keep's expected final score in the turn on `sheet`: with one roll left, with two, and so on.
    pub(super) fn keeps(&self, sheet: &Sheet) -> Vec<Vec<f64>> {
        dispatch!(SimdLevel::new(), simd => self.solve_keeps(simd, sheet))
    }

    #[inline(always)]
    fn solve_keeps<S: Simd>(&self, simd: S, sheet: &Sheet) -> Vec<Vec<f64>> {
        let (open, lane) = self.locate(sheet);
        let mut next = NextRows::new(self);
        next.load(open);
        let next = next.lanes(simd, lane % self.width(open));
        let so_far = total_without_upper_bonus(sheet);
        TurnSolver::new(simd, self.rules(), &self.endings).keeps(&next, sheet.rolls(), so_far)
    }
}
