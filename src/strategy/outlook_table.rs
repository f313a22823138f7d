//! For every state of the solver's table, what each open box and each bonus can still expect.
//!
//! A state's entry is the mean of the entries that its turn leads to, so the table fills backwards
//! like the solver's. An entry has a number for each open box, in the order of the sheet, and then
//! [`BONUS_FIGURES`] more.

use std::{collections::HashMap, sync::Arc};

use fearless_simd::{Level as SimdLevel, dispatch, f32x8, prelude::*};
use rayon::prelude::*;

use super::{
    endings::indices,
    handful_values::LANES,
    next_rows::BATCH,
    steps::{StepFinder, Steps},
    value_table::ValueTable,
};
use crate::rules::Sheet;

/// The upper bonus, the Yahtzee bonuses to come, and the chance of an upper bonus.
const BONUS_FIGURES: usize = 3;
/// Enough for the longest entry.
const MAX_VECTORS: usize = 3;
/// A larger table keeps only every second or third round, and the others are worked out again.
const BUDGET_BYTES: usize = 20 << 20;

/// The entries of a set of open boxes, lane after lane. One number comes before them and a vector
/// after, so that any entry can be loaded whole, and one place early.
type Row = Box<[f32]>;

pub(super) struct OutlookTable {
    /// By the set of open boxes; empty where it is not kept.
    rows: Vec<Row>,
}

impl OutlookTable {
    /// On the threads of the current rayon pool.
    pub(super) fn new(table: &ValueTable) -> Self {
        let rounds: Vec<_> = table.rounds_backwards().collect();
        let is_kept = rounds_to_keep(table, &rounds);
        let mut rows = vec![Row::default(); table.set_count()];
        rows[0] = full_sheet_row(table);
        let level = SimdLevel::new();
        for (index, round) in rounds.iter().enumerate() {
            let fill = |sets| dispatch!(level, simd => fill(simd, table, sets, |open| &rows[open]));
            let filled: Vec<_> = round.par_chunks(BATCH).with_max_len(1).map(fill).collect();
            for (open, row) in round.iter().zip(filled.into_iter().flatten()) {
                rows[*open] = row;
            }
            if index > 0 && !is_kept(index - 1) {
                rounds[index - 1].iter().for_each(|open| rows[*open] = Row::default());
            }
        }
        Self { rows }
    }

    pub(super) fn bytes(&self) -> usize {
        self.rows.iter().map(|row| size_of_val(row) + size_of_val(&**row)).sum()
    }
}

/// By the index into `rounds`.
fn rounds_to_keep(table: &ValueTable, rounds: &[Vec<usize>]) -> impl Fn(usize) -> bool + use<> {
    let row_bytes = |open: &usize| row_length(table, *open) * size_of::<f32>();
    let bytes: Vec<usize> = rounds.iter().map(|round| round.iter().map(row_bytes).sum()).collect();
    let mut choices = (1..).flat_map(|every| (0..every).map(move |first| (every, first)));
    let fits = |&(every, first): &(usize, usize)| {
        bytes.iter().skip(first).step_by(every).sum::<usize>() <= BUDGET_BYTES
    };
    let (every, first) = choices.find(fits).expect("keeping none fits");
    move |index| index % every == first
}

/// What is to come for one state.
pub(super) struct Entry<'a> {
    /// For each open box.
    pub(super) boxes: &'a [f32],
    pub(super) upper_bonus: f32,
    pub(super) yahtzee_bonus: f32,
    pub(super) bonus_chance: f32,
}

/// Looks entries up, and works out those that the table lacks.
pub(super) struct Entries<'a> {
    table: Arc<ValueTable>,
    kept: &'a [Row],
    made: HashMap<usize, Row>,
}

impl<'a> Entries<'a> {
    pub(super) fn new(table: Arc<ValueTable>, outlooks: Option<&'a OutlookTable>) -> Self {
        let kept = outlooks.map_or(&[][..], |outlooks| &outlooks.rows);
        let made = HashMap::from([(0, full_sheet_row(&table))]);
        Self { table, kept, made }
    }

    pub(super) fn get(&mut self, sheet: &Sheet) -> Entry<'_> {
        let (open, lane) = self.table.locate(sheet);
        self.make(open);
        let entry = &self.row(open).expect("it is made")[1 + lane * entry_length(open)..];
        let (boxes, bonuses) = entry.split_at(open.count_ones() as usize);
        Entry {
            boxes,
            upper_bonus: bonuses[0],
            yahtzee_bonus: bonuses[1],
            bonus_chance: bonuses[2],
        }
    }

    fn row(&self, open: usize) -> Option<&Row> {
        self.kept.get(open).filter(|row| !row.is_empty()).or_else(|| self.made.get(&open))
    }

    fn make(&mut self, open: usize) {
        if self.row(open).is_some() {
            return;
        }
        for index in indices(open) {
            self.make(open ^ 1 << index);
        }
        let next = |open| self.row(open).expect("it is made");
        let rows = dispatch!(SimdLevel::new(), simd => fill(simd, &self.table, &[open], next));
        self.made.extend([open].into_iter().zip(rows));
    }
}

fn entry_length(open: usize) -> usize {
    open.count_ones() as usize + BONUS_FIGURES
}

fn row_length(table: &ValueTable, open: usize) -> usize {
    1 + table.lanes(open) * entry_length(open) + LANES
}

fn full_sheet_row(table: &ValueTable) -> Row {
    let upper_bonuses = table.full_sheet_row();
    let entries = upper_bonuses.iter().flat_map(|bonus| [*bonus, 0.0, f32::from(*bonus > 0.0)]);
    [0.0].into_iter().chain(entries).chain([0.0; LANES]).collect()
}

/// The rows for these sets of open boxes. `next` gives those with one box fewer.
#[inline(always)]
fn fill<'a, S: Simd>(
    simd: S,
    table: &ValueTable,
    sets: &[usize],
    next: impl Fn(usize) -> &'a Row,
) -> Vec<Row> {
    let mut finder = StepFinder::new(simd, table);
    let mut rows = Vec::with_capacity(sets.len());
    for &open in sets {
        let mut row = Vec::with_capacity(row_length(table, open));
        row.push(0.0);
        finder.walk_row(
            open,
            #[inline(always)]
            |steps| {
                for entry in &mix(simd, open, steps, &next)[..steps.used] {
                    row.extend(&entry.as_flattened()[..entry_length(open)]);
                }
            },
        );
        row.extend([0.0; LANES]);
        rows.push(row.into());
    }
    rows
}

/// The entry of each lane. A target's entry lacks the box that was filled, so the numbers after
/// that place move up by one, and the points written take the place.
#[inline(always)]
fn mix<'a, S: Simd>(
    simd: S,
    open: usize,
    steps: &Steps,
    next: impl Fn(usize) -> &'a Row,
) -> [[[f32; LANES]; MAX_VECTORS]; LANES] {
    let nothing = f32x8::splat(simd, 0.0);
    let length = entry_length(open);
    let mut sums = [[nothing; LANES]; MAX_VECTORS];
    // What this turn itself adds, by its place in the entry.
    let mut gained = [nothing; MAX_VECTORS * LANES];
    let mut yahtzee_bonus = nothing;
    for (target, gains) in steps.iter() {
        let mut chance = nothing;
        let mut written = nothing;
        for gain in gains {
            let chances = f32x8::from_slice(simd, &gain.chances);
            chance += chances;
            written += chances * f32::from(gain.points - gain.bonus);
            yahtzee_bonus += chances * f32::from(gain.bonus);
        }
        let boxes_before = open & ((open ^ target.open) - 1);
        let filled = boxes_before.count_ones() as usize;
        let row = next(target.open);
        let chance = <[f32; LANES]>::from(chance);
        for (vector, sums) in sums.iter_mut().enumerate().take(length.div_ceil(LANES)) {
            let places = f32x8::from_fn(simd, |place| (vector * LANES + place) as f32);
            let stays = places.simd_lt(filled as f32);
            let is_filled = places.simd_eq(filled as f32);
            for (lane, sum) in sums.iter_mut().enumerate() {
                // Idle lanes may point past the row.
                let start = target.lane_from(lane) * (length - 1) + vector * LANES;
                let Some(early) = row.get(start..start + LANES + 1) else { continue };
                let in_place = f32x8::from_slice(simd, &early[1..]);
                let moved_up = f32x8::from_slice(simd, &early[..LANES]);
                let later = is_filled.select(nothing, stays.select(in_place, moved_up));
                *sum = later.mul_add(chance[lane], *sum);
            }
        }
        gained[filled] += written;
    }
    gained[length - BONUS_FIGURES + 1] = yahtzee_bonus;
    let mut numbers: [_; LANES] =
        std::array::from_fn(|lane| sums.map(|sums| <[f32; LANES]>::from(sums[lane])));
    for (place, gained) in gained[..length].iter().enumerate() {
        for (lane, entry) in numbers.iter_mut().enumerate() {
            entry.as_flattened_mut()[place] += gained[lane];
        }
    }
    numbers
}
