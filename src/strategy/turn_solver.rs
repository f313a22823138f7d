//! The solver's kernel: the value of one turn, from the values of the sheets that it can lead to.
//!
//! Every function that touches a vector is inlined into the caller of `dispatch!`, which has
//! chosen the instructions.

use fearless_simd::{f32x8, prelude::*};

use super::{
    endings::{Endings, indices},
    handful_values::HandfulValues,
};
use crate::rules::Rules;

/// Where a turn can lead from eight sheets, one in each lane.
pub(super) trait NextSheets<S: Simd> {
    /// The boxes that may be chosen in any lane, a bit for each.
    fn choices(&self) -> usize;

    /// What is still to come after the ending with this `number`, which fills the box at `index`
    /// and leaves so many rolls `saved`.
    fn after(&self, index: usize, number: usize, saved: usize) -> f32x8<S>;

    /// Gives the rolls that are jokers the value of their best box, less `floor`.
    #[inline(always)]
    fn score_jokers(&self, _values: &mut HandfulValues<S>, _floor: f32x8<S>) {}
}

/// Works out one turn, for eight sheets at once.
pub(super) struct TurnSolver<'a, S: Simd> {
    simd: S,
    rules: &'a Rules,
    endings: &'a Endings,
    values: HandfulValues<S>,
}

impl<'a, S: Simd> TurnSolver<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, rules: &'a Rules, endings: &'a Endings) -> Self {
        Self { simd, rules, endings, values: HandfulValues::new(simd, rules) }
    }

    /// Shows `store` the points still to come before the turn's first roll: with no saved rolls,
    /// with one, and so on up to `most_saved`.
    #[inline(always)]
    pub(super) fn solve(
        &mut self,
        next: &impl NextSheets<S>,
        most_saved: usize,
        mut store: impl FnMut(usize, f32x8<S>),
    ) {
        let own_rolls = usize::from(self.rules.rolls());
        let floor = self.begin(next);
        if !self.rules.saves_rolls() {
            return store(0, floor + self.values.play_turn(self.rules.rolls()));
        }
        let rolls = own_rolls + most_saved;
        for rolls_left in 1..=rolls {
            self.values.roll();
            // To keep nothing with so many rolls left is to begin a turn with them.
            if let Some(saved) = rolls_left.checked_sub(own_rolls) {
                store(saved, floor + self.values.keeps()[0]);
            }
            if rolls_left < rolls {
                self.decide(next, rolls_left, floor);
            }
        }
    }

    /// For a turn of so many `rolls` in one lane: the points still to come after each keep with
    /// one roll left, with two, and so on. Each has `so_far` added.
    #[inline(always)]
    pub(super) fn keeps(
        &mut self,
        next: &impl NextSheets<S>,
        rolls: u8,
        so_far: u16,
    ) -> Vec<Vec<f64>> {
        let floor = self.begin(next);
        let base = f64::from(so_far) + f64::from(floor[0]);
        let mut found = Vec::new();
        for rolls_left in 1..rolls.into() {
            self.values.roll();
            found.push(self.values.keeps().iter().map(|keep| base + f64::from(keep[0])).collect());
            self.decide(next, rolls_left, floor);
        }
        found
    }

    /// Gives each roll the value that it has as the turn's last. All values are kept less the
    /// returned floor, because small numbers round less.
    #[inline(always)]
    fn begin(&mut self, next: &impl NextSheets<S>) -> f32x8<S> {
        let floor = self.best_zero(next, 0);
        self.score(next, 0, floor, f32x8::splat(self.simd, 0.0));
        next.score_jokers(&mut self.values, floor);
        floor
    }

    /// Gives each roll the value of its best move. A box is worth more if it saves the rolls left.
    #[inline(always)]
    fn decide(&mut self, next: &impl NextSheets<S>, rolls_left: usize, floor: f32x8<S>) {
        if self.rules.saves_rolls() {
            self.score(next, rolls_left, floor, self.best_zero(next, rolls_left) - floor);
        }
        self.values.choose();
    }

    /// What any roll is sure of: the value of the best box for a 0.
    #[inline(always)]
    fn best_zero(&self, next: &impl NextSheets<S>, saved: usize) -> f32x8<S> {
        let mut best = f32x8::splat(self.simd, 0.0);
        for index in indices(next.choices()) {
            let own = &self.endings.boxes[index];
            if own.more_is_better {
                best = best.max(next.after(index, own.numbers.start, saved));
            }
        }
        best
    }

    /// Gives each roll the value of its best box. Only scores that beat `zero` need a visit.
    #[inline(always)]
    fn score(&mut self, next: &impl NextSheets<S>, saved: usize, floor: f32x8<S>, zero: f32x8<S>) {
        self.values.fill_rolls(zero);
        for index in indices(next.choices()) {
            let own = &self.endings.boxes[index];
            // All scores in a lower box lead to one state.
            let is_lower = !own.category.is_upper();
            let of_scores =
                if is_lower { next.after(index, own.numbers.end - 1, saved) } else { floor };
            for (number, ending) in own.numbers.clone().zip(self.endings.of_box(index)).rev() {
                let future = match ending.points {
                    0 if own.more_is_better => break,
                    1.. if is_lower => of_scores,
                    _ => next.after(index, number, saved),
                };
                let value = future - floor + f32::from(ending.points);
                if value.simd_gt(zero).any_true() {
                    self.values.raise(&ending.rolls, value);
                } else if own.more_is_better {
                    break;
                }
            }
        }
    }
}
