//! A value for each handful, for eight sheets at once, and the passes that carry it through a roll.
//!
//! The passes are unrolled: with constant addresses each connection costs one instruction. They
//! are cut into short functions, which compile far sooner than long ones and also run faster.

use std::ops::Range;

use fearless_simd::{f32x8, prelude::*};
use seq_macro::seq;

use super::{
    handfuls,
    handfuls::{LARGER, MAX_HANDFULS, MAX_KEEPS, SMALLER, WAYS_TO_ROLL},
};
use crate::rules::Rules;

pub(super) const LANES: usize = 8;
/// A power of two, so that a mask spares the check of bounds.
pub(super) const SLOTS: usize = MAX_HANDFULS.next_power_of_two();
/// The steps in one function. It divides the numbers of keeps and of rolls, for five dice and six.
const CHUNK: usize = 21;
/// A mean is added up in so many parts, so that no addition waits for the one before.
const SUMS: usize = 3;

// `seq!` takes literals only.
const _: () = assert!(CHUNK == 21 && MAX_KEEPS == 22 * CHUNK && MAX_HANDFULS == 44 * CHUNK);

/// Runs `$body` for each of `$steps`, which lie in the first `$chunks` chunks.
macro_rules! unrolled {
    ($own:ident, $chunks:tt, $steps:expr, |$values:ident, $step:ident| $body:expr) => {
        seq!(INDEX in 0..$chunks {
            if $steps.contains(&const { CHUNK * INDEX }) {
                $own.chunk::<{ CHUNK * INDEX }>(#[inline(always)] |$values, $step| $body);
            }
        })
    };
}

pub(super) struct HandfulValues<S: Simd> {
    simd: S,
    rolls: Range<usize>,
    /// How many ways there are to roll all the dice.
    ways: f32,
    of: [f32x8<S>; SLOTS],
    sums: [f32x8<S>; SUMS],
}

impl<S: Simd> HandfulValues<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, rules: &Rules) -> Self {
        let ways = 6_u32.pow(rules.dice_count() as u32) as f32;
        let zero = f32x8::splat(simd, 0.0);
        Self { simd, rolls: handfuls::rolls(rules), ways, of: [zero; _], sums: [zero; _] }
    }

    #[inline(always)]
    pub(super) fn keeps(&self) -> &[f32x8<S>] {
        &self.of[..self.rolls.start]
    }

    #[inline(always)]
    pub(super) fn rolls(&self) -> &[f32x8<S>] {
        &self.of[self.rolls.clone()]
    }

    #[inline(always)]
    pub(super) fn all_mut(&mut self) -> &mut [f32x8<S>] {
        &mut self.of[..self.rolls.end]
    }

    #[inline(always)]
    pub(super) fn at(&mut self, handful: u16) -> &mut f32x8<S> {
        &mut self.of[usize::from(handful) % SLOTS]
    }

    #[inline(always)]
    pub(super) fn fill_rolls(&mut self, value: f32x8<S>) {
        self.of[self.rolls.clone()].fill(value);
    }

    /// Makes each of these handfuls worth `value` at least.
    #[inline(always)]
    pub(super) fn raise(&mut self, handfuls: &[u16], value: f32x8<S>) {
        for handful in handfuls {
            let best = self.at(*handful);
            *best = value.max(*best);
        }
    }

    /// Gives each roll its chance, when all dice are thrown.
    #[inline(always)]
    pub(super) fn fill_with_chances(&mut self) {
        for roll in self.rolls.clone() {
            self.of[roll] = f32x8::splat(self.simd, WAYS_TO_ROLL[roll] / self.ways);
        }
    }

    /// A keep is worth the mean of the six handfuls one die larger.
    #[inline(never)]
    pub(super) fn roll(&mut self) {
        let steps = MAX_KEEPS - self.rolls.start..MAX_KEEPS;
        unrolled!(self, 22, steps, |values, step| values.average(MAX_KEEPS - 1 - step));
    }

    /// A roll is worth the best of itself and the keeps within it, found one die at a time.
    #[inline(always)]
    pub(super) fn choose(&mut self) {
        self.choose_among(0..self.rolls.end);
    }

    /// What a turn of so many `rolls` is worth, if it ends with the values that the rolls have now.
    #[inline(always)]
    pub(super) fn play_turn(&mut self, rolls: u8) -> f32x8<S> {
        self.roll();
        for _ in 2..rolls {
            self.choose();
            self.roll();
        }
        // Of the first roll only the mean is needed.
        self.choose_among(0..self.rolls.start);
        self.sums = [f32x8::splat(self.simd, 0.0); SUMS];
        self.add_up_rolls();
        (self.sums[0] + self.sums[1] + self.sums[2]) / self.ways
    }

    #[inline(never)]
    fn choose_among(&mut self, steps: Range<usize>) {
        unrolled!(self, 44, steps, |values, handful| values.of[handful] = values.best(handful));
    }

    #[inline(never)]
    fn add_up_rolls(&mut self) {
        let steps = self.rolls.clone();
        unrolled!(self, 44, steps, |values, roll| values.add_to_sums(roll));
    }

    /// The other way round, for chances: that of each keep goes to the rolls that it can become.
    #[inline(never)]
    pub(super) fn spread(&mut self) {
        let steps = 0..self.rolls.end;
        unrolled!(self, 44, steps, |values, handful| values.gather(handful));
    }

    #[inline(never)]
    fn chunk<const FIRST: usize>(&mut self, step: impl Fn(&mut Self, usize)) {
        self.simd.vectorize(
            #[inline(always)]
            || {
                seq!(STEP in 0..21 {{
                    let offset = STEP;
                    step(self, FIRST + offset);
                }});
            },
        );
    }

    #[inline(always)]
    fn gather(&mut self, handful: usize) {
        // Adding to a negative zero costs no instruction.
        let mut sum = f32x8::splat(self.simd, -0.0);
        seq!(FACE in 0..6 {
            if let Some(smaller) = SMALLER[handful][FACE] {
                sum += *self.at(smaller);
            }
        });
        self.of[handful] = sum.mul_add(1.0 / 6.0, self.of[handful]);
    }

    #[inline(always)]
    fn average(&mut self, keep: usize) {
        let [a, b, c, d, e, f] = LARGER[keep];
        let sum = *self.at(a) + *self.at(b) + *self.at(c) + *self.at(d) + *self.at(e) + *self.at(f);
        self.of[keep] = sum * (1.0 / 6.0);
    }

    #[inline(always)]
    fn best(&mut self, handful: usize) -> f32x8<S> {
        let mut best = self.of[handful];
        seq!(FACE in 0..6 {
            if let Some(smaller) = SMALLER[handful][FACE] {
                best = best.max(*self.at(smaller));
            }
        });
        best
    }

    #[inline(always)]
    fn add_to_sums(&mut self, roll: usize) {
        let best = self.best(roll);
        let sum = &mut self.sums[roll % SUMS];
        *sum = best.mul_add(WAYS_TO_ROLL[roll], *sum);
    }
}
