//! Where one turn of play for points leads, and how likely each end is.
//!
//! The solver's passes find only the best values. Here each value carries the number of its move in
//! its lowest bits, so the same passes also find the best moves, to within about 0.002 points. The
//! chances then flow forward along those moves.

use std::{mem, ops::Range};

use fearless_simd::{f32x8, prelude::*, u32x8};

use super::{
    endings::{Endings, MAX_ENDINGS},
    handful_values::{HandfulValues, LANES},
    handfuls::{KEEPS, ROLLS, WAYS_TO_ROLL},
    turn_solver::{JokerOffer, TurnSolver},
    value_table::ValueTable,
};

/// Enough for the handfuls, and for the endings twice over: the second half is for jokers.
const LABELS: usize = 2 * MAX_ENDINGS;

/// The move for each roll, in each lane.
type Moves<S> = [u32x8<S>; ROLLS];

/// Where a turn leads from eight lanes of a row.
#[derive(Default)]
pub(super) struct Steps {
    /// How many of the lanes the row has.
    pub(super) used: usize,
    targets: Vec<Target>,
    gains: Vec<Gain>,
}

/// The row that a turn leads to, and the lane in it for each lane that it began in.
pub(super) struct Target {
    pub(super) open: usize,
    lanes: [u8; LANES],
    gains: Range<usize>,
}

/// Points won on the way to a target.
pub(super) struct Gain {
    /// With a Yahtzee bonus, but no upper bonus.
    pub(super) points: u16,
    /// The part of them that is a Yahtzee bonus.
    pub(super) bonus: u16,
    pub(super) chances: [f32; LANES],
}

impl Target {
    #[inline(always)]
    pub(super) fn lane_from(&self, lane: usize) -> usize {
        self.lanes[lane].into()
    }
}

impl Steps {
    #[inline(always)]
    pub(super) fn iter(&self) -> impl Iterator<Item = (&Target, &[Gain])> + Clone {
        self.targets.iter().map(|target| (target, &self.gains[target.gains.clone()]))
    }

    /// All scores in a lower box have one target, which is then visited once.
    #[inline(always)]
    fn add<S: Simd>(
        &mut self,
        open: usize,
        lanes: [u8; LANES],
        points: u16,
        bonus: u16,
        chances: f32x8<S>,
    ) {
        if chances.simd_eq(0.0).all_true() {
            return;
        }
        let count = self.gains.len();
        self.gains.push(Gain { points: points + bonus, bonus, chances: chances.into() });
        match self.targets.last_mut() {
            Some(last) if last.open == open && last.lanes == lanes => last.gains.end += 1,
            _ => self.targets.push(Target { open, lanes, gains: count..count + 1 }),
        }
    }
}

pub(super) struct StepFinder<'a, S: Simd> {
    simd: S,
    table: &'a ValueTable,
    endings: &'a Endings,
    values: HandfulValues<S>,
    /// By the rolls left: the endings first, and then the handfuls to keep.
    moves: Vec<Moves<S>>,
    /// By the ending's label.
    chances: Box<[f32x8<S>; LABELS]>,
    steps: Steps,
}

impl<'a, S: Simd> StepFinder<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, table: &'a ValueTable, endings: &'a Endings) -> Self {
        Self {
            simd,
            table,
            endings,
            values: HandfulValues::new(simd),
            moves: vec![[u32x8::splat(simd, 0); ROLLS]; table.rules.rolls().into()],
            chances: Box::new([f32x8::splat(simd, 0.0); LABELS]),
            steps: Steps::default(),
        }
    }

    /// Shows `visit` the steps from a row, eight lanes at a time.
    #[inline(always)]
    pub(super) fn walk_row(&mut self, open: usize, mut visit: impl FnMut(&Steps)) {
        let turn = TurnSolver::new(self.table, open);
        for first in (0..self.table.lanes(open)).step_by(LANES) {
            visit(self.find(&turn, open, first));
        }
    }

    /// The steps from the eight lanes that begin with `first`.
    #[inline(always)]
    pub(super) fn find(&mut self, turn: &TurnSolver, open: usize, first: usize) -> &Steps {
        self.steps.used = LANES.min(self.table.lanes(open) - first);
        self.find_moves(turn, open, first);
        self.follow_moves();
        self.list_steps(turn, open, first);
        &self.steps
    }

    #[inline(always)]
    fn find_moves(&mut self, turn: &TurnSolver, open: usize, first: usize) {
        let simd = self.simd;
        let endings = self.endings;
        let values = &mut self.values;
        // The nearer values are to 0, the less the labels blur them.
        let expected = f32x8::from_slice(simd, &self.table.row(open)[first..first + LANES]);
        // Where no score is worse than a 0, every roll may as well start from it.
        let is_floor = |index: usize, number: usize| {
            endings.all[number].points == 0 && self.table.boxes[index].zero_is_worst
        };
        let mut floor = f32x8::splat(simd, f32::MIN);
        for index in turn.open_boxes() {
            let number = endings.of_box[index].start;
            if is_floor(index, number) {
                floor = floor.max(with_label(
                    simd,
                    turn.after(simd, first, index, 0) - expected,
                    number,
                ));
            }
        }
        values.all_mut()[KEEPS..].fill(floor);
        for index in turn.open_boxes() {
            for number in endings.of_box[index].clone().filter(|number| !is_floor(index, *number)) {
                let ending = &endings.all[number];
                let value = turn.after(simd, first, index, ending.points) - expected;
                let value = with_label(simd, value + f32::from(ending.points), number);
                for roll in &ending.rolls {
                    let best = values.at(*roll);
                    *best = best.max(value);
                }
            }
        }
        turn.score_jokers(
            simd,
            first,
            values,
            #[inline(always)]
            |offer, value| {
                let number = endings.number(offer.index, offer.points);
                with_label(simd, value - expected, MAX_ENDINGS + number)
            },
        );
        for (rolls_left, moves) in self.moves.iter_mut().enumerate() {
            if rolls_left > 0 {
                values.roll();
                for (handful, value) in values.all_mut().iter_mut().enumerate() {
                    *value = with_label(simd, *value, handful);
                }
                values.choose();
            }
            for (labels, value) in moves.iter_mut().zip(values.rolls()) {
                *labels = value.bitcast::<u32x8<S>>() & (LABELS as u32 - 1);
            }
        }
    }

    /// Adds to the chances of the endings.
    #[inline(always)]
    fn follow_moves(&mut self) {
        let simd = self.simd;
        let values = &mut self.values;
        for (chance, ways) in values.all_mut().iter_mut().zip(WAYS_TO_ROLL).skip(KEEPS) {
            *chance = f32x8::splat(simd, ways / 7776.0);
        }
        for (rolls_left, moves) in self.moves.iter().enumerate().rev() {
            add_by_label(simd, &mut self.chances, moves, values.rolls());
            if rolls_left > 0 {
                for (kept, chances) in values.all_mut().iter_mut().zip(self.chances.iter_mut()) {
                    *kept = mem::replace(chances, f32x8::splat(simd, 0.0));
                }
                values.spread();
            }
        }
    }

    /// Takes the chances of the endings, and leaves zeros.
    #[inline(always)]
    fn list_steps(&mut self, turn: &TurnSolver, open: usize, first: usize) {
        let endings = self.endings;
        let steps = &mut self.steps;
        steps.targets.clear();
        steps.gains.clear();
        let nothing = f32x8::splat(self.simd, 0.0);
        let mut take = |label: usize| mem::replace(&mut self.chances[label], nothing);
        for index in turn.open_boxes() {
            for number in endings.of_box[index].clone() {
                let points = endings.all[number].points;
                let lanes = turn.lanes_after(first, index, points);
                steps.add(open ^ 1 << index, lanes, points, 0, take(number));
            }
        }
        let earning = turn.has_yahtzee(self.simd, first);
        for &JokerOffer { index, points, .. } in &turn.jokers {
            let chances = take(MAX_ENDINGS + endings.number(index, points));
            let open = open ^ 1 << index;
            let lanes = turn.lanes_after(first, index, points);
            let bonus = self.table.rules.yahtzee_bonus();
            steps.add(open, lanes, points, 0, earning.select(nothing, chances));
            steps.add(open, lanes, points, bonus, earning.select(chances, nothing));
        }
    }
}

/// Adds each roll's chance to the sum for its move, lane by lane.
#[inline(always)]
fn add_by_label<S: Simd>(
    simd: S,
    sums: &mut [f32x8<S>; LABELS],
    moves: &Moves<S>,
    chances: &[f32x8<S>],
) {
    // For most rolls all lanes agree. The others are put off, so that no branch has to be guessed.
    let mut disputed = [0_u8; 256];
    let mut count = 0_u8;
    for (roll, (labels, chances)) in moves.iter().zip(chances).enumerate() {
        let agrees = labels.simd_eq(labels[0]);
        sums[labels[0] as usize % LABELS] += agrees.select(*chances, f32x8::splat(simd, 0.0));
        disputed[usize::from(count)] = roll as u8;
        count += u8::from(agrees.any_false());
    }
    for &roll in &disputed[..count.into()] {
        let labels = &moves[usize::from(roll)];
        let chances = chances[usize::from(roll)];
        let rest = labels.simd_eq(labels[0]).select(f32x8::splat(simd, 0.0), chances);
        for lane in 1..LANES {
            sums[labels[lane] as usize % LABELS][lane] += rest[lane];
        }
    }
}

#[inline(always)]
fn with_label<S: Simd>(simd: S, value: f32x8<S>, label: usize) -> f32x8<S> {
    let bits = value.bitcast::<u32x8<S>>() & !(LABELS as u32 - 1);
    (bits | u32x8::splat(simd, label as u32)).bitcast()
}
