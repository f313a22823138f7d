//! For every state of the solver's table, the distribution of the points to come, in few numbers.
//!
//! A distribution is kept as its Fourier coefficients at the odd multiples of one frequency. Adding
//! points only rotates those, so the table fills backwards like the solver's, with no error building
//! up. The series of a square wave, which needs just these multiples, gives the distribution back.

use std::{array, f64::consts::PI};

use fearless_simd::{Level as SimdLevel, dispatch, f32x8, i32x8, prelude::*};
use rayon::prelude::*;

use super::distribution::Distribution;
use crate::strategy::{
    handful_values::LANES,
    next_rows::BATCH,
    steps::{StepFinder, Steps},
    value_table::ValueTable,
};

/// Coefficients come in blocks, which fill a vector.
const BLOCK: usize = 8;
const MAX_BLOCKS: usize = 3;
/// Larger tables have fewer blocks for each state, to stay within this.
const BUDGET_BYTES: usize = 64 << 20;
/// With up to 13 boxes, the exact distributions and the endgames must fit in that as well.
const SHORT_SHEET_BUDGET_BYTES: usize = 48 << 20;
/// What stands for 1 in the table.
const UNIT: f32 = i16::MAX as f32;
/// In points: how far the series blurs a total of 0 into the negative.
const BLUR: i32 = 24;

/// The real parts, and the imaginary ones.
type Block<Number> = [[Number; BLOCK]; 2];
type Spectrum = [Block<f32>; MAX_BLOCKS];

pub(super) struct Spectra {
    /// How many totals the series can tell apart. It repeats after twice as many.
    span: usize,
    blocks: usize,
    /// By the set of open boxes. A row has each lane's blocks in turn.
    rows: Vec<Box<[Block<i16>]>>,
    /// For each coefficient, what its two parts add to the chance of reaching each total.
    waves: Vec<[Vec<f32>; 2]>,
}

impl Spectra {
    /// On the threads of the current rayon pool.
    pub(super) fn new(table: &ValueTable) -> Self {
        let budget =
            if table.rules().rounds() > 13 { BUDGET_BYTES } else { SHORT_SHEET_BUDGET_BYTES };
        let blocks = (budget / (table.states() * size_of::<Block<i16>>())).clamp(1, MAX_BLOCKS);
        let span = span(table);
        let rows = vec![Box::default(); table.set_count()];
        let mut spectra = Self { span, blocks, rows, waves: waves(span, blocks * BLOCK) };
        let rotations = spectra.rotations();
        let upper_bonuses = table.full_sheet_row().into_iter();
        let full_sheet = upper_bonuses.flat_map(|bonus| &rotations[bonus as usize][..blocks]);
        spectra.rows[0] =
            full_sheet.map(|block| block.map(|part| part.map(|one| (one * UNIT) as i16))).collect();
        let level = SimdLevel::new();
        for round in table.rounds_backwards() {
            let fill = |sets| dispatch!(level, simd => spectra.fill(simd, table, &rotations, sets));
            let rows: Vec<_> = round.par_chunks(BATCH).with_max_len(1).map(fill).collect();
            for (open, row) in round.iter().zip(rows.into_iter().flatten()) {
                spectra.rows[*open] = row;
            }
        }
        spectra
    }

    /// The coefficients of each certain number of points, which rotate any others by it.
    fn rotations(&self) -> Vec<Spectrum> {
        let rotation = |block: usize, points: usize| {
            let angle = |lane| frequency(self.span, block * BLOCK + lane) * points as f64;
            [f64::cos, f64::sin].map(|part| array::from_fn(|lane| part(angle(lane)) as f32))
        };
        (0..self.span).map(|points| array::from_fn(|block| rotation(block, points))).collect()
    }

    #[inline(always)]
    fn fill<S: Simd>(
        &self,
        simd: S,
        table: &ValueTable,
        rotations: &[Spectrum],
        sets: &[usize],
    ) -> Vec<Box<[Block<i16>]>> {
        let mut finder = StepFinder::new(simd, table);
        let mut rows = Vec::with_capacity(sets.len());
        for &open in sets {
            let mut row = Vec::with_capacity(table.lanes(open) * self.blocks);
            finder.walk_row(
                open,
                #[inline(always)]
                |steps| {
                    for lane in 0..steps.used.min(LANES) {
                        row.extend(&self.mix(simd, steps, lane, rotations)[..self.blocks]);
                    }
                },
            );
            rows.push(row.into());
        }
        rows
    }

    /// The sum over the targets of each one's coefficients, times those of the points on the way.
    #[inline(always)]
    fn mix<S: Simd>(
        &self,
        simd: S,
        steps: &Steps,
        lane: usize,
        rotations: &[Spectrum],
    ) -> [Block<i16>; MAX_BLOCKS] {
        let nothing = [[f32x8::splat(simd, 0.0); 2]; MAX_BLOCKS];
        let mut sums = nothing;
        for (target, gains) in steps.iter() {
            let mut on_the_way = nothing;
            for gain in gains {
                let rotation = rotations[usize::from(gain.points)].as_flattened();
                for (sum, part) in on_the_way.as_flattened_mut().iter_mut().zip(rotation) {
                    *sum = f32x8::from_slice(simd, part).mul_add(gain.chances[lane], *sum);
                }
            }
            let next =
                &self.rows[target.open][target.lane_from(lane) * self.blocks..][..self.blocks];
            for block in 0..MAX_BLOCKS {
                let Some([x, y]) = next.get(block) else { break };
                let x = f32x8::from_fn(simd, |at| x[at].into());
                let y = f32x8::from_fn(simd, |at| y[at].into());
                let [cos, sin] = on_the_way[block];
                let [real, imaginary] = sums[block];
                sums[block] = [
                    x.mul_sub(cos, y.mul_sub(sin, real)),
                    x.mul_add(sin, y.mul_add(cos, imaginary)),
                ];
            }
        }
        let mut blocks = [[[0; BLOCK]; 2]; MAX_BLOCKS];
        for (part, sum) in blocks.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
            let whole: i32x8<S> = sum.round_ties_even().to_int();
            *part = array::from_fn(|at| whole[at] as i16);
        }
        blocks
    }

    /// The points to come, blurred by a few. `mean` says where to look for them.
    #[inline(always)]
    pub(super) fn distribution(&self, open: usize, lane: usize, mean: f32) -> Distribution {
        let lowest = (mean as i32 - self.span as i32 / 2).max(-BLUR);
        let start = lowest.rem_euclid(2 * self.span as i32) as usize;
        let mut chances = vec![0.5; self.span];
        let blocks = &self.rows[open][lane * self.blocks..][..self.blocks];
        let coefficients = blocks.iter().flat_map(|[real, imaginary]| real.iter().zip(imaginary));
        for ((x, y), [of_x, of_y]) in coefficients.zip(&self.waves) {
            let x = f32::from(*x);
            let y = f32::from(*y);
            for (sum, (of_x, of_y)) in
                chances.iter_mut().zip(of_x[start..].iter().zip(&of_y[start..]))
            {
                *sum += x * of_x + y * of_y;
            }
        }
        // So far each is the chance of so many points or more, but for ripples: it must not rise.
        let mut more = 0.0_f32;
        for chance in chances.iter_mut().rev() {
            let as_many = if *chance > more { *chance } else { more };
            *chance = as_many - more;
            more = as_many;
        }
        chances.iter_mut().for_each(|chance| *chance /= more);
        Distribution { lowest, chances }
    }

    pub(super) fn bytes(&self) -> usize {
        self.rows.iter().map(|row| size_of_val(row) + size_of_val(&**row)).sum()
    }
}

/// The best in every box, and as many Yahtzee bonuses as all but the luckiest games stay under.
pub(super) fn span(table: &ValueTable) -> usize {
    let rules = table.rules();
    let boxes: u16 = (0..rules.rounds()).map(|index| table.endings.extremes(index).1).sum();
    let upper_bonus = rules.bonus_tiers().iter().map(|tier| tier.points).max().unwrap_or_default();
    let further_yahtzees = if rules.rolls() > 3 { 4 } else { 1 };
    (boxes + upper_bonus + further_yahtzees * rules.yahtzee_bonus()).into()
}

fn frequency(span: usize, coefficient: usize) -> f64 {
    (2 * coefficient + 1) as f64 * PI / span as f64
}

/// Each is three spans long, so that one span can be read from anywhere in the period.
fn waves(span: usize, count: usize) -> Vec<[Vec<f32>; 2]> {
    let wave = |coefficient: usize| {
        // Fading the highest frequencies out calms the ripples of a series that is cut short.
        let damping = (-2.0 * (coefficient as f64 / count as f64).powi(4)).exp();
        let weight = 2.0 / PI / (2 * coefficient + 1) as f64 * damping / f64::from(UNIT);
        let angles = (0..3 * span).map(|total| frequency(span, coefficient) * (total as f64 - 0.5));
        [
            angles.clone().map(|angle| (-weight * angle.sin()) as f32).collect(),
            angles.map(|angle| (weight * angle.cos()) as f32).collect(),
        ]
    };
    (0..count).map(wave).collect()
}
