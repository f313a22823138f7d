//! The value of one turn, for eight sheets with the same open boxes at once.
//!
//! Every function that touches a vector is inlined into the caller of `dispatch!`, which has
//! chosen the instructions.

use fearless_simd::{f32x8, prelude::*};

use super::{
    Solver, lattice,
    subtotals::Classes,
    values::{LANES, Values},
};
use crate::rules::{Category, DICE, Dice, Face, ROLLS_PER_TURN};

/// A box that five alike may go in, where the joker rule has a say.
struct JokerOffer {
    face: Face,
    place: usize,
    points: u16,
}

/// What all sheets with the same open boxes have in common.
pub(super) struct Turn<'a> {
    solver: &'a Solver,
    open: usize,
    classes: &'a Classes,
    jokers: Vec<JokerOffer>,
}

impl<'a> Turn<'a> {
    pub(super) fn new(solver: &'a Solver, open: usize) -> Self {
        let mut turn = Self { solver, open, classes: solver.classes(open), jokers: Vec::new() };
        if solver.can_earn(open) {
            let is_open = |place: usize| open & 1 << place != 0;
            let boxes = solver.boxes.iter().enumerate().filter(|(place, _)| is_open(*place));
            let open_categories =
                boxes.clone().fold(0, |bits, (_, table)| bits | 1 << table.category as u32);
            let filled = |category: Category| open_categories & 1_u32 << category as u32 == 0;
            for (place, table) in boxes {
                turn.jokers.extend(Face::ALL.into_iter().filter_map(|face| {
                    let offer =
                        solver.rules().offer(filled, table.category, Dice::new([face; DICE]));
                    Some(JokerOffer { face, place, points: offer.ok()? })
                }));
            }
        }
        turn
    }

    fn open_places(&self) -> impl Iterator<Item = usize> + use<> {
        let remaining =
            std::iter::successors(Some(self.open), |open| Some(open & open.checked_sub(1)?));
        remaining.take(self.open.count_ones() as usize).map(|open| open.trailing_zeros() as usize)
    }

    /// What is still to come once `points` are written at `place`, for the lanes from `first` on.
    #[inline(always)]
    fn after<S: Simd>(&self, simd: S, first: usize, place: usize, points: u16) -> f32x8<S> {
        let next_open = self.open ^ 1 << place;
        let row = self.solver.row(next_open);
        if let Some(next) = self.classes.next.get(place) {
            let lanes = &next[usize::from(points)][first..first + LANES];
            // Idle lanes may point past the row.
            return f32x8::from_fn(
                simd,
                #[inline(always)]
                |lane| row[usize::from(lanes[lane]).min(row.len() - 1)],
            );
        }
        let starts_earning =
            points > 0 && self.solver.can_earn(next_open) && self.jokers.is_empty();
        let first = first + if starts_earning { self.classes.count() } else { 0 };
        f32x8::from_slice(simd, &row[first..first + LANES])
    }

    /// Gives each roll the value of its best box, less the returned floor: the value of the best
    /// box for a 0. So only rolls that score need a visit, and small numbers round less.
    #[inline(always)]
    fn score<S: Simd>(&self, simd: S, first: usize, values: &mut Values<S>) -> f32x8<S> {
        let mut floor = f32x8::splat(simd, 0.0);
        for place in self.open_places() {
            floor = floor.max(self.after(simd, first, place, 0));
        }
        values.clear_rolls();
        for place in self.open_places() {
            for outcome in &self.solver.boxes[place].outcomes {
                let future = self.after(simd, first, place, outcome.points) - floor;
                for (roll, points) in &outcome.rolls {
                    let value = values.at(*roll);
                    *value = value.max(future + *points);
                }
            }
        }
        if let Some(joker) = self.solver.rules().joker().filter(|_| !self.jokers.is_empty()) {
            let earns = |lane: usize| first + lane >= self.classes.count();
            let bonus =
                f32x8::from_fn(simd, |lane| if earns(lane) { joker.bonus.into() } else { 0.0 });
            let mut best = [f32x8::splat(simd, 0.0); 6];
            for &JokerOffer { face, place, points } in &self.jokers {
                let value = self.after(simd, first, place, points) + f32::from(points);
                best[face.index()] = best[face.index()].max(value);
            }
            for (face, best) in Face::ALL.into_iter().zip(best) {
                *values.at(lattice::number([face; DICE])) = best + bonus - floor;
            }
        }
        floor
    }

    /// The points still to come before the turn's first roll. `look` sees the keeps with one roll
    /// left and then with two, as a floor and what each is worth above it.
    #[inline(always)]
    pub(super) fn value<S: Simd>(
        &self,
        simd: S,
        first: usize,
        values: &mut Values<S>,
        mut look: impl FnMut(f32x8<S>, &[f32x8<S>]),
    ) -> f32x8<S> {
        let floor = self.score(simd, first, values);
        for _ in 1..ROLLS_PER_TURN {
            values.roll();
            look(floor, values.keeps());
            values.choose();
        }
        floor + values.first_roll()
    }
}
