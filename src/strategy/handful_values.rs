//! A value for each handful, for eight sheets at once, and the passes that carry it through a roll.
//!
//! The passes are unrolled: with constant addresses each connection costs one instruction, where
//! a loop over the table costs five.

use fearless_simd::{f32x8, prelude::*};
use seq_macro::seq;

use super::handfuls::{HANDFULS, KEEPS, LACKING, LARGER, SMALLER, WAYS_TO_ROLL};

pub(super) const LANES: usize = 8;

/// A loop that a release build unrolls. That takes the compiler over a minute, which a build for
/// tests is spared.
macro_rules! unrolled {
    ($index:ident in $start:tt..$end:tt $body:block) => {
        #[cfg(debug_assertions)]
        for $index in $start..$end $body
        #[cfg(not(debug_assertions))]
        seq!(INDEX in $start..$end {{
            let $index = INDEX;
            $body
        }});
    };
}

// `seq!` takes literals only.
const _: () = assert!(KEEPS == 210 && HANDFULS == 462);

pub(super) struct HandfulValues<S: Simd> {
    simd: S,
    /// Long enough for any roll's number that a byte can hold, which spares the check of bounds.
    of: [f32x8<S>; KEEPS + 256],
}

impl<S: Simd> HandfulValues<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        Self { simd, of: [f32x8::splat(simd, 0.0); _] }
    }

    pub(super) fn keeps(&self) -> &[f32x8<S>] {
        &self.of[..KEEPS]
    }

    pub(super) fn rolls(&self) -> &[f32x8<S>] {
        &self.of[KEEPS..HANDFULS]
    }

    #[inline(always)]
    pub(super) fn all_mut(&mut self) -> &mut [f32x8<S>; HANDFULS] {
        self.of.first_chunk_mut().expect("it is longer")
    }

    #[inline(always)]
    pub(super) fn clear_rolls(&mut self) {
        self.of[KEEPS..HANDFULS].fill(f32x8::splat(self.simd, 0.0));
    }

    /// Gives each roll the value for the set of faces that it lacks.
    #[inline(always)]
    pub(super) fn start_rolls_at(&mut self, by_lacking: &[f32x8<S>; 64]) {
        for (value, lacking) in self.of[KEEPS..HANDFULS].iter_mut().zip(&LACKING[KEEPS..]) {
            *value = by_lacking[usize::from(*lacking)];
        }
    }

    #[inline(always)]
    pub(super) fn at(&mut self, handful: u16) -> &mut f32x8<S> {
        &mut self.of[usize::from(handful)]
    }

    /// `roll` is counted from the first of the rolls.
    #[inline(always)]
    pub(super) fn at_roll(&mut self, roll: u8) -> &mut f32x8<S> {
        &mut self.of[KEEPS + usize::from(roll)]
    }

    /// A keep is worth the mean of the six handfuls one die larger.
    #[inline(never)]
    pub(super) fn roll(&mut self) {
        self.simd.vectorize(
            #[inline(always)]
            || {
                unrolled!(step in 1..211 { self.average(KEEPS - step); });
            },
        );
    }

    /// A roll is worth the best of itself and the keeps within it, found one die at a time.
    #[inline(never)]
    pub(super) fn choose(&mut self) {
        self.simd.vectorize(
            #[inline(always)]
            || {
                unrolled!(handful in 1..462 { self.take_best(handful); });
            },
        );
    }

    /// The other way round, for chances: that of each keep goes to the rolls that it can become.
    #[inline(never)]
    pub(super) fn spread(&mut self) {
        self.simd.vectorize(
            #[inline(always)]
            || {
                unrolled!(handful in 1..462 { self.gather(handful); });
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
    fn take_best(&mut self, handful: usize) {
        let mut best = self.of[handful];
        seq!(FACE in 0..6 {
            if let Some(smaller) = SMALLER[handful][FACE] {
                best = best.max(*self.at(smaller));
            }
        });
        self.of[handful] = best;
    }

    /// The mean of the rolls, when all five dice are thrown.
    #[inline(always)]
    pub(super) fn first_roll(&self) -> f32x8<S> {
        // Six sums, so that no addition waits for the one before.
        let mut sums = [f32x8::splat(self.simd, 0.0); 6];
        for (rolls, ways) in self.of[KEEPS..HANDFULS]
            .as_chunks::<6>()
            .0
            .iter()
            .zip(WAYS_TO_ROLL[KEEPS..].as_chunks::<6>().0)
        {
            for at in 0..6 {
                sums[at] += rolls[at] * ways[at];
            }
        }
        (sums[0] + sums[1] + sums[2] + sums[3] + sums[4] + sums[5]) / 7776.0
    }
}
