//! Where one turn of play for points leads, and how likely each end is.
//!
//! The solver's passes find only the best values. Here each value carries the number of its move in
//! its lowest bits, so the same passes also find the best moves, to within about 0.002 points. The
//! chances then flow forward along those moves.

use std::{mem, ops::Range};

use fearless_simd::{f32x8, prelude::*, u32x8};

use super::{
    endings::indices,
    handful_values::{HandfulValues, LANES, SLOTS},
    handfuls,
    next_rows::{JokerOffer, NextLanes, NextRows},
    turn_solver::NextSheets,
    value_table::ValueTable,
};

/// A move for each roll, in each lane.
type Moves<S> = Vec<u32x8<S>>;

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
    lanes: [u16; LANES],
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
        (open, lanes): (usize, [u16; LANES]),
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
    /// The number of labels: enough for the handfuls, and for the endings twice over. The second
    /// half is for jokers.
    labels: usize,
    values: HandfulValues<S>,
    /// By the rolls left: the endings of the best boxes. Only saved rolls make them differ.
    boxes: Vec<Moves<S>>,
    /// With one roll left, with two, and so on: the best handfuls to keep. All dice stand for a box.
    keeps: Vec<Moves<S>>,
    /// By the label.
    chances: Box<[f32x8<S>; SLOTS]>,
    steps: Steps,
}

impl<'a, S: Simd> StepFinder<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, table: &'a ValueTable) -> Self {
        let labels = handfuls::rolls(table.rules()).end.next_power_of_two();
        assert!(2 * table.endings.all.len() <= labels);
        Self {
            simd,
            table,
            labels,
            values: HandfulValues::new(simd, table.rules()),
            boxes: Vec::new(),
            keeps: Vec::new(),
            chances: Box::new([f32x8::splat(simd, 0.0); SLOTS]),
            steps: Steps::default(),
        }
    }

    /// Shows `visit` the steps from each lane of a row, up to eight at a time.
    #[inline(always)]
    pub(super) fn walk_row(&mut self, open: usize, mut visit: impl FnMut(&Steps)) {
        let mut next = NextRows::new(self.table);
        next.load(open);
        let mut lane = 0;
        while lane < self.table.lanes(open) {
            let steps = self.find(&next, open, lane);
            lane += steps.used;
            visit(steps);
        }
    }

    /// The steps from the lanes that begin with `lane` and have as many saved rolls.
    #[inline(always)]
    pub(super) fn find(&mut self, next: &NextRows, open: usize, lane: usize) -> &Steps {
        let width = self.table.width(open);
        let first = lane % width;
        let rolls = usize::from(self.table.rules().rolls()) + lane / width;
        self.steps.used = LANES.min(width - first);
        let mut expected = [0.0; LANES];
        self.table.rows.read(open, lane, &mut expected[..self.steps.used]);
        let next = next.lanes(self.simd, first);
        self.find_moves(&next, f32x8::from_slice(self.simd, &expected), rolls);
        self.follow_moves(&next, rolls);
        &self.steps
    }

    #[inline(always)]
    fn has_own_boxes(&self, rolls_left: usize) -> bool {
        rolls_left == 0 || self.table.rules().saves_rolls()
    }

    #[inline(always)]
    fn find_moves(&mut self, next: &NextLanes<S>, expected: f32x8<S>, rolls: usize) {
        self.boxes.resize_with(rolls.max(self.boxes.len()), Vec::new);
        self.keeps.resize_with(rolls.max(self.keeps.len()), Vec::new);
        for rolls_left in 0..rolls {
            if rolls_left > 0 {
                self.values.roll();
            }
            if self.has_own_boxes(rolls_left) {
                self.score(next, expected, rolls_left);
                read_labels(&mut self.boxes[rolls_left], self.values.rolls(), self.labels);
            }
            if rolls_left > 0 {
                for (handful, value) in self.values.all_mut().iter_mut().enumerate() {
                    *value = with_label(*value, handful, self.labels);
                }
                self.values.choose();
                read_labels(&mut self.keeps[rolls_left - 1], self.values.rolls(), self.labels);
            }
        }
    }

    /// Gives each roll the value of its best box, less `expected`: the nearer values are to 0, the
    /// less the labels blur them.
    #[inline(always)]
    fn score(&mut self, next: &NextLanes<S>, expected: f32x8<S>, saved: usize) {
        let endings = &self.table.endings;
        let labels = self.labels;
        // Where no score is worse than a 0, every roll may as well start from it.
        let is_floor = |index: usize, number: usize| {
            endings.all[number].points == 0 && endings.boxes[index].more_is_better
        };
        let mut floor = f32x8::splat(self.simd, f32::MIN);
        for index in indices(next.choices()) {
            let number = endings.boxes[index].numbers.start;
            if is_floor(index, number) {
                floor = floor.max(with_label(
                    next.after(index, number, saved) - expected,
                    number,
                    labels,
                ));
            }
        }
        self.values.fill_rolls(floor);
        for index in indices(next.choices()) {
            for number in
                endings.boxes[index].numbers.clone().filter(|number| !is_floor(index, *number))
            {
                let ending = &endings.all[number];
                let value = next.after(index, number, saved) - expected + f32::from(ending.points);
                self.values.raise(&ending.rolls, with_label(value, number, labels));
            }
        }
        next.score_jokers_as(
            &mut self.values,
            #[inline(always)]
            |offer, value| with_label(value - expected, labels / 2 + offer.number, labels),
        );
    }

    #[inline(always)]
    fn follow_moves(&mut self, next: &NextLanes<S>, rolls: usize) {
        let simd = self.simd;
        let nothing = f32x8::splat(simd, 0.0);
        self.steps.targets.clear();
        self.steps.gains.clear();
        self.values.fill_with_chances();
        for rolls_left in (0..rolls).rev() {
            if rolls_left > 0 {
                add_by_label(
                    simd,
                    &mut self.chances,
                    &self.keeps[rolls_left - 1],
                    self.values.rolls(),
                );
                for (kept, chances) in self.values.all_mut().iter_mut().zip(self.chances.iter_mut())
                {
                    *kept = mem::replace(chances, nothing);
                }
            }
            if self.has_own_boxes(rolls_left) {
                add_by_label(simd, &mut self.chances, &self.boxes[rolls_left], self.values.rolls());
                self.list_steps(next, rolls_left);
            }
            if rolls_left > 0 {
                if self.has_own_boxes(rolls_left) {
                    self.values.fill_rolls(nothing);
                }
                self.values.spread();
            }
        }
    }

    /// Takes the chances of the endings, and leaves zeros.
    #[inline(always)]
    fn list_steps(&mut self, next: &NextLanes<S>, saved: usize) {
        let endings = &self.table.endings;
        let steps = &mut self.steps;
        let nothing = f32x8::splat(self.simd, 0.0);
        let mut take = |label: usize| mem::replace(&mut self.chances[label], nothing);
        for index in indices(next.choices()) {
            for number in endings.boxes[index].numbers.clone() {
                steps.add(
                    next.target(index, number, saved),
                    endings.all[number].points,
                    0,
                    take(number),
                );
            }
        }
        let earning = next.has_yahtzee();
        for &JokerOffer { index, number, points, .. } in &next.rows.jokers {
            let chances = take(self.labels / 2 + number);
            let target = next.target(index, number, saved);
            let bonus = self.table.rules().yahtzee_bonus();
            steps.add(target, points, 0, earning.select(nothing, chances));
            steps.add(target, points, bonus, earning.select(chances, nothing));
        }
    }
}

/// Adds each roll's chance to the sum for its move, lane by lane.
#[inline(always)]
fn add_by_label<S: Simd>(
    simd: S,
    sums: &mut [f32x8<S>; SLOTS],
    moves: &Moves<S>,
    chances: &[f32x8<S>],
) {
    // For most rolls all lanes agree. The others are put off, so that no branch has to be guessed.
    let mut disputed = [0_u16; SLOTS / 2];
    let mut count = 0;
    for (roll, (labels, chances)) in moves.iter().zip(chances).enumerate() {
        let agrees = labels.simd_eq(labels[0]);
        sums[labels[0] as usize % SLOTS] += agrees.select(*chances, f32x8::splat(simd, 0.0));
        disputed[count % disputed.len()] = roll as u16;
        count += usize::from(agrees.any_false());
    }
    for &roll in &disputed[..count] {
        let labels = &moves[usize::from(roll)];
        let chances = chances[usize::from(roll)];
        let rest = labels.simd_eq(labels[0]).select(f32x8::splat(simd, 0.0), chances);
        for lane in 1..LANES {
            sums[labels[lane] as usize % SLOTS][lane] += rest[lane];
        }
    }
}

/// `labels` is how many there are, a power of two.
#[inline(always)]
fn with_label<S: Simd>(value: f32x8<S>, label: usize, labels: usize) -> f32x8<S> {
    let bits = value.bitcast::<u32x8<S>>() & !(labels as u32 - 1);
    (bits | label as u32).bitcast()
}

#[inline(always)]
fn read_labels<S: Simd>(moves: &mut Moves<S>, values: &[f32x8<S>], labels: usize) {
    moves.resize(values.len(), values[0].bitcast());
    for (own, value) in moves.iter_mut().zip(values) {
        *own = value.bitcast::<u32x8<S>>() & (labels as u32 - 1);
    }
}
