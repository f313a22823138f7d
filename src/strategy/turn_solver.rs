//! The solver's kernel: the value of one turn, from the values of the sheets that it can lead to.
//!
//! Every function that touches a vector is inlined into the caller of `dispatch!`, which has
//! chosen the instructions.

use fearless_simd::{f32x8, mask32x8, prelude::*};

use super::{
    handful_values::{HandfulValues, LANES},
    handfuls,
    handfuls::DICE,
    value_table::{Classes, ValueTable},
};
use crate::rules::{Category, Dice, Face, Joker};

/// How many sets of open boxes make one rayon task: enough to outweigh handing it out.
pub(super) const BATCH: usize = 8;

/// A box that five alike may go in, once the joker rule applies.
pub(super) struct JokerOffer {
    face: Face,
    pub(super) index: usize,
    pub(super) points: u16,
}

/// Works out one turn, for eight sheets with the same open boxes at once.
pub(super) struct TurnSolver<'a> {
    table: &'a ValueTable,
    open: usize,
    /// Those of the open boxes that may be chosen.
    choices: usize,
    classes: &'a Classes,
    pub(super) jokers: Vec<JokerOffer>,
}

impl<'a> TurnSolver<'a> {
    pub(super) fn new(table: &'a ValueTable, open: usize) -> Self {
        let choices = if table.rules.in_order() { 1 << open.trailing_zeros() } else { open };
        let mut turn =
            Self { table, open, choices, classes: table.classes(open), jokers: Vec::new() };
        if table.joker_applies(open) {
            let is_open = |index: usize| open & 1 << index != 0;
            let boxes = table.boxes.iter().enumerate().filter(|(index, _)| is_open(*index));
            let open_categories =
                boxes.clone().fold(0, |bits, (_, scores)| bits | 1 << scores.category as u32);
            let filled = |category: Category| open_categories & 1_u32 << category as u32 == 0;
            for (index, scores) in boxes {
                turn.jokers.extend(Face::ALL.into_iter().filter_map(|face| {
                    let offer =
                        table.rules.offer(filled, true, scores.category, Dice::new([face; DICE]));
                    Some(JokerOffer { face, index, points: offer.ok()? })
                }));
            }
        }
        turn
    }

    pub(super) fn open_boxes(&self) -> impl Iterator<Item = usize> + use<> {
        let remaining =
            std::iter::successors(Some(self.choices), |open| Some(open & open.checked_sub(1)?));
        remaining
            .take(self.choices.count_ones() as usize)
            .map(|open| open.trailing_zeros() as usize)
    }

    /// What is still to come once `points` are written at `index`, for the lanes from `first` on.
    #[inline(always)]
    pub(super) fn after<S: Simd>(
        &self,
        simd: S,
        first: usize,
        index: usize,
        points: u16,
    ) -> f32x8<S> {
        let next_open = self.open ^ 1 << index;
        let row = self.table.row(next_open);
        if let Some(next) = self.classes.next.get(index) {
            let lanes = &next[usize::from(points)][first..first + LANES];
            // Idle lanes may point past the row.
            return f32x8::from_fn(
                simd,
                #[inline(always)]
                |lane| row[usize::from(lanes[lane]).min(row.len() - 1)],
            );
        }
        let first = first + self.shift(index, points);
        f32x8::from_slice(simd, &row[first..first + LANES])
    }

    /// Where the lanes from `first` on lead, once `points` are written at `index`.
    #[inline(always)]
    pub(super) fn lanes_after(&self, first: usize, index: usize, points: u16) -> [u8; LANES] {
        if let Some(next) = self.classes.next.get(index) {
            let lanes = &next[usize::from(points)][first..first + LANES];
            return std::array::from_fn(|lane| lanes[lane]);
        }
        let first = first + self.shift(index, points);
        std::array::from_fn(|lane| (first + lane) as u8)
    }

    /// A lower box leaves a sheet in its lane, but a first Yahtzee moves it to the row's second half.
    #[inline(always)]
    fn shift(&self, index: usize, points: u16) -> usize {
        let starts_earning = points > 0
            && self.table.joker_applies(self.open ^ 1 << index)
            && self.jokers.is_empty();
        if starts_earning { self.classes.count() } else { 0 }
    }

    /// Which of the lanes from `first` on are for sheets with points in the Yahtzee box.
    #[inline(always)]
    pub(super) fn has_yahtzee<S: Simd>(&self, simd: S, first: usize) -> mask32x8<S> {
        f32x8::from_fn(simd, |lane| (first + lane) as f32).simd_ge(self.classes.count() as f32)
    }

    /// Where a 0 may beat a score, not every roll can have it. By the faces that a roll lacks: the
    /// best of those zeros that it can take, less `floor`.
    #[inline(always)]
    fn best_zeros<S: Simd>(&self, simd: S, first: usize, floor: f32x8<S>) -> [f32x8<S>; 64] {
        let nothing = f32x8::splat(simd, 0.0);
        let mut upper = [nothing; 6];
        let mut yahtzee = nothing;
        for index in self.open_boxes().filter(|index| !self.table.boxes[*index].zero_is_worst) {
            let zero = match self.table.boxes[index].category.face() {
                Some(face) => &mut upper[face.index()],
                None => &mut yahtzee,
            };
            *zero = self.after(simd, first, index, 0) - floor;
        }
        let mut best = [nothing; 64];
        for lacking in 1..64_usize {
            best[lacking] =
                best[lacking & (lacking - 1)].max(upper[lacking.trailing_zeros() as usize]);
        }
        for (lacking, best) in best.iter_mut().enumerate() {
            // Five alike lack five faces.
            if lacking.count_ones() < 5 {
                *best = best.max(yahtzee);
            }
        }
        best
    }

    /// Gives each roll the value of its best box, less the returned floor: the value of the best
    /// box for a 0. So only rolls that score need a visit, and small numbers round less.
    #[inline(always)]
    fn score<S: Simd>(&self, simd: S, first: usize, values: &mut HandfulValues<S>) -> f32x8<S> {
        let mut floor = f32x8::splat(simd, 0.0);
        for index in self.open_boxes() {
            if self.table.boxes[index].zero_is_worst {
                floor = floor.max(self.after(simd, first, index, 0));
            }
        }
        if self.open_boxes().all(|index| self.table.boxes[index].zero_is_worst) {
            values.clear_rolls();
        } else {
            values.start_rolls_at(&self.best_zeros(simd, first, floor));
        }
        for index in self.open_boxes() {
            for outcome in &self.table.boxes[index].outcomes {
                let future = self.after(simd, first, index, outcome.points) - floor;
                for (roll, points) in &outcome.rolls {
                    let value = values.at_roll(*roll);
                    *value = value.max(future + *points);
                }
            }
        }
        self.score_jokers(
            simd,
            first,
            values,
            #[inline(always)]
            |_, value| value - floor,
        );
        floor
    }

    /// Where the joker rule applies, gives five alike the value of their best box, as `finish`
    /// turns it.
    #[inline(always)]
    pub(super) fn score_jokers<S: Simd>(
        &self,
        simd: S,
        first: usize,
        values: &mut HandfulValues<S>,
        finish: impl Fn(&JokerOffer, f32x8<S>) -> f32x8<S>,
    ) {
        if self.jokers.is_empty() {
            return;
        }
        let rules = &self.table.rules;
        let zero = f32x8::splat(simd, 0.0);
        let has_yahtzee = self.has_yahtzee(simd, first);
        let bonus = has_yahtzee.select(zero + f32::from(rules.yahtzee_bonus()), zero);
        let mut best = [f32x8::splat(simd, f32::MIN); 6];
        for offer @ &JokerOffer { face, index, points } in &self.jokers {
            let value = self.after(simd, first, index, points) + f32::from(points) + bonus;
            best[face.index()] = best[face.index()].max(finish(offer, value));
        }
        for (face, as_joker) in Face::ALL.into_iter().zip(best) {
            let value = values.at(handfuls::number([face; DICE]));
            *value = match rules.joker() {
                Joker::Maximum => has_yahtzee.select(as_joker, *value),
                _ => as_joker,
            };
        }
    }

    /// The points still to come before the turn's first roll. `inspect_keeps` sees the keeps with one roll
    /// left, then with two and so on, as a floor and what each is worth above it.
    #[inline(always)]
    pub(super) fn value<S: Simd>(
        &self,
        simd: S,
        first: usize,
        values: &mut HandfulValues<S>,
        mut inspect_keeps: impl FnMut(f32x8<S>, &[f32x8<S>]),
    ) -> f32x8<S> {
        let floor = self.score(simd, first, values);
        for _ in 1..self.table.rules.rolls() {
            values.roll();
            inspect_keeps(floor, values.keeps());
            values.choose();
        }
        floor + values.first_roll()
    }
}
