//! The exact distributions of the points to come, for the states of a table with few open boxes.

use std::sync::{Arc, OnceLock};

use fearless_simd::{Level as SimdLevel, dispatch, prelude::*};

use super::distribution::Distribution;
use crate::strategy::{
    next_rows::NextRows,
    steps::{StepFinder, Steps},
    value_table::ValueTable,
};

/// Each is worked out when it is first needed.
pub(super) struct ExactTotals {
    pub(super) table: Arc<ValueTable>,
    /// They are kept for up to so many open boxes.
    pub(super) kept_boxes: usize,
    /// By the set of open boxes, and then by lane.
    rows: Vec<OnceLock<Vec<Distribution>>>,
}

impl ExactTotals {
    pub(super) fn new(table: Arc<ValueTable>, kept_boxes: usize) -> Self {
        Self { rows: vec![OnceLock::new(); table.set_count()], table, kept_boxes }
    }

    /// Upper bonus included. It is quick with up to one box more than are kept.
    pub(super) fn to_come(&self, (open, lane): (usize, usize)) -> Distribution {
        if open.count_ones() as usize <= self.kept_boxes {
            return self.row(open)[lane].clone();
        }
        dispatch!(SimdLevel::new(), simd => self.mix_one(simd, open, lane))
    }

    fn row(&self, open: usize) -> &[Distribution] {
        self.rows[open].get_or_init(|| {
            if open == 0 {
                let upper_bonuses = self.table.full_sheet_row().into_iter();
                return upper_bonuses.map(|bonus| Distribution::certain(bonus as u16)).collect();
            }
            dispatch!(SimdLevel::new(), simd => self.mix_row(simd, open))
        })
    }

    #[inline(always)]
    fn mix_row<S: Simd>(&self, simd: S, open: usize) -> Vec<Distribution> {
        let mut row = Vec::new();
        StepFinder::new(simd, &self.table).walk_row(open, |steps| {
            row.extend((0..steps.used).map(|lane| self.mix(steps, lane)));
        });
        row
    }

    #[inline(always)]
    fn mix_one<S: Simd>(&self, simd: S, open: usize, lane: usize) -> Distribution {
        let mut next = NextRows::new(&self.table);
        next.load(open);
        self.mix(StepFinder::new(simd, &self.table).find(&next, open, lane), 0)
    }

    #[inline(always)]
    fn mix(&self, steps: &Steps, lane: usize) -> Distribution {
        Distribution::mixed(steps.iter().flat_map(|(target, gains)| {
            let next = &self.row(target.open)[target.lane_from(lane)];
            let possible = gains.iter().filter(move |gain| gain.chances[lane] > 0.0);
            possible.map(move |gain| (gain.chances[lane], gain.points.into(), next))
        }))
    }

    pub(super) fn bytes(&self) -> usize {
        let kept = self.rows.iter().filter_map(OnceLock::get).flatten();
        let kept: usize = kept.map(|one| size_of_val(one) + size_of_val(&*one.chances)).sum();
        size_of_val(&*self.rows) + kept
    }
}
