//! The points that a sheet can still expect, roughly, where an exact table would take gigabytes.
//!
//! The kernel is run on two small parts of that table: every upper half with the typical lower
//! halves, and every lower half with the typical upper halves. A sheet is worth what its upper half
//! is with the typical lower half, plus what its own lower half adds beside the typical upper half.

use fearless_simd::{Level as SimdLevel, dispatch, f32x8, prelude::*};
use rayon::prelude::*;

use super::{
    endings::{Endings, choices, indices},
    handful_values::LANES,
    next_rows::BATCH,
    table_solver::{Watch, unwatched},
    turn_solver::{NextSheets, TurnSolver},
    typical::Halves,
    value_table::total_without_upper_bonus,
};
use crate::rules::{Rules, Sheet};

/// The value of a box in a lane in which it is filled.
const NEVER: f32 = -1e6;
/// In points: by how much a bonus is raised, to see how often it is earned.
const NUDGE: f32 = 0.5;

/// The numbers of a sheet's halves.
#[derive(Clone, Copy)]
struct State {
    upper: usize,
    lower: usize,
}

/// For each of some states, a value for each number of saved rolls.
#[derive(Default)]
pub(super) struct Values {
    starts: Vec<u32>,
    numbers: Vec<f32>,
}

impl Values {
    #[inline(always)]
    fn of(&self, cell: usize) -> &[f32] {
        &self.numbers[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    fn of_mut(&mut self, cell: usize) -> &mut [f32] {
        &mut self.numbers[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.starts) + size_of_val(&*self.numbers)
    }
}

pub(super) struct Estimate {
    rules: Rules,
    endings: Endings,
    halves: Halves,
    /// The points to come, for every upper half with each typical lower half.
    by_upper: Values,
    /// For every lower half with each typical upper half, what it adds to the typical lower half.
    by_lower: Values,
}

impl Estimate {
    /// On the threads of the current rayon pool. `None` if `watch` calls it off.
    pub(super) fn new(rules: &Rules, watch: Watch) -> Option<Self> {
        let endings = Endings::new(&Sheet::new(rules));
        let halves = Halves::new(rules, &endings);
        let mut estimate = Self {
            rules: *rules,
            endings,
            halves,
            by_upper: Values::default(),
            by_lower: Values::default(),
        };
        estimate.by_lower = estimate.zeros(estimate.lower_states());
        let mut by_upper = estimate.full_sheets(|subtotal| rules.upper_bonus(subtotal).into());
        for open_boxes in 1..=rules.rounds() {
            estimate.fill_by_upper(&mut by_upper, open_boxes);
            estimate.fill_by_lower(&by_upper, open_boxes);
            watch(open_boxes as f64 / rules.rounds() as f64).continue_value()?;
        }
        Some(Self { by_upper, ..estimate })
    }

    pub(super) fn solved(rules: &Rules) -> Self {
        unwatched(|watch| Self::new(rules, watch))
    }

    /// The points still to come before a turn's first roll, upper bonus included.
    pub(super) fn to_come(&self, sheet: &Sheet) -> f32 {
        self.value(self.state(sheet), sheet.saved_rolls())
    }

    /// The index of each open box, and its worth: how much less is to come if it is crossed out.
    pub(super) fn worths(&self, sheet: &Sheet) -> impl Iterator<Item = (usize, f64)> {
        let state = self.state(sheet);
        let saved = sheet.saved_rolls();
        indices(self.open(state)).map(move |index| {
            let without = self.after(state, index, self.endings.boxes[index].numbers.start);
            (index, f64::from(self.value(state, saved) - self.value(without, saved)))
        })
    }

    /// Each keep's expected final score in the turn on `sheet`: with one roll left, with two, and so on.
    pub(super) fn keeps(&self, sheet: &Sheet) -> Vec<Vec<f64>> {
        dispatch!(SimdLevel::new(), simd => self.solve_keeps(simd, sheet))
    }

    /// The chances of ending with a bonus of so many `points`, for [`Estimate::look_up`]. A chance is how
    /// much of a small rise of that bonus shows in the value.
    pub(super) fn chances_of(&self, points: u16) -> Values {
        let mut nudged = self.full_sheets(|subtotal| {
            let bonus = self.rules.upper_bonus(subtotal);
            f32::from(bonus) + if bonus == points { NUDGE } else { 0.0 }
        });
        for open_boxes in 1..=self.rules.rounds() {
            self.fill_by_upper(&mut nudged, open_boxes);
        }
        for (number, usual) in nudged.numbers.iter_mut().zip(&self.by_upper.numbers) {
            *number = ((*number - usual) / NUDGE).clamp(0.0, 1.0);
        }
        nudged
    }

    pub(super) fn look_up(&self, chances: &Values, sheet: &Sheet) -> f32 {
        chances.of(self.upper_cell(self.state(sheet)))[usize::from(sheet.saved_rolls())]
    }

    pub(super) fn bytes(&self) -> usize {
        self.by_upper.bytes() + self.by_lower.bytes()
    }

    fn value(&self, state: State, saved_rolls: u8) -> f32 {
        let saved = usize::from(saved_rolls);
        self.by_upper.of(self.upper_cell(state))[saved]
            + self.by_lower.of(self.lower_cell(state))[saved]
    }

    /// After the ending with this `number`, which fills the box at `index`.
    #[inline(always)]
    fn after(&self, state: State, index: usize, number: usize) -> State {
        match index.checked_sub(self.halves.upper_boxes) {
            Some(lower_index) => State { lower: state.lower ^ 1 << lower_index, ..state },
            None => State { upper: self.halves.upper_after(state.upper, index, number), ..state },
        }
    }

    fn state(&self, sheet: &Sheet) -> State {
        let open = self.endings.open_on(sheet);
        let lower = open >> self.halves.upper_boxes;
        let upper =
            self.halves.upper(open ^ lower << self.halves.upper_boxes, sheet.upper_subtotal());
        State { upper, lower }
    }

    #[inline(always)]
    fn open(&self, state: State) -> usize {
        state.lower << self.halves.upper_boxes | self.halves.uppers[state.upper].open
    }

    fn open_boxes(&self, state: State) -> usize {
        self.open(state).count_ones() as usize
    }

    fn most_saved(&self, state: State) -> usize {
        self.rules.most_saved_in(self.rules.rounds() - self.open_boxes(state))
    }

    /// In the order of their cells.
    fn upper_states(&self) -> impl Iterator<Item = State> {
        let typical = self.halves.lower_groups.typical.iter();
        typical.flat_map(|&lower| {
            (0..self.halves.uppers.len()).map(move |upper| State { upper, lower })
        })
    }

    #[inline(always)]
    fn upper_cell(&self, state: State) -> usize {
        self.halves.lower_groups.group[state.lower] * self.halves.uppers.len() + state.upper
    }

    /// In the order of their cells.
    fn lower_states(&self) -> impl Iterator<Item = State> {
        let typical = self.halves.upper_groups.typical.iter();
        let count = self.halves.lower_groups.group.len();
        typical.flat_map(move |&upper| (0..count).map(move |lower| State { upper, lower }))
    }

    #[inline(always)]
    fn lower_cell(&self, state: State) -> usize {
        self.halves.upper_groups.group[state.upper] * self.halves.lower_groups.group.len()
            + state.lower
    }

    fn zeros(&self, states: impl Iterator<Item = State>) -> Values {
        let mut starts = vec![0];
        let mut end = 0;
        for state in states {
            end += 1 + self.most_saved(state);
            starts.push(end as u32);
        }
        Values { starts, numbers: vec![0.0; end] }
    }

    /// Values by upper half, in which only the full sheets have theirs: the `bonus` of their subtotal.
    fn full_sheets(&self, bonus: impl Fn(u16) -> f32) -> Values {
        let mut values = self.zeros(self.upper_states());
        for state in self.upper_states().filter(|state| self.open(*state) == 0) {
            values.of_mut(self.upper_cell(state)).fill(bonus(self.halves.subtotal(state.upper)));
        }
        values
    }

    fn fill_by_upper(&self, by_upper: &mut Values, open_boxes: usize) {
        let states: Vec<_> =
            self.upper_states().filter(|state| self.open_boxes(*state) == open_boxes).collect();
        for (state, values) in states.iter().zip(self.solve(by_upper, &states)) {
            by_upper.of_mut(self.upper_cell(*state)).copy_from_slice(&values);
        }
    }

    fn fill_by_lower(&mut self, by_upper: &Values, open_boxes: usize) {
        let is_due = |state: &State| {
            self.open_boxes(*state) == open_boxes
                && !self.halves.lower_groups.is_typical(state.lower)
        };
        let states: Vec<_> = self.lower_states().filter(is_due).collect();
        for (state, values) in states.iter().zip(self.solve(by_upper, &states)) {
            let typical = by_upper.of(self.upper_cell(*state));
            let added = self.by_lower.of_mut(self.lower_cell(*state));
            for (added, (own, typical)) in added.iter_mut().zip(values.iter().zip(typical)) {
                *added = own - typical;
            }
        }
    }

    /// The values of each of some states, which have the same number of open boxes.
    fn solve(&self, by_upper: &Values, states: &[State]) -> Vec<Vec<f32>> {
        let level = SimdLevel::new();
        let solve = |states| dispatch!(level, simd => self.solve_batch(simd, by_upper, states));
        states.par_chunks(BATCH * LANES).flat_map_iter(solve).collect()
    }

    #[inline(always)]
    fn solve_batch<S: Simd>(&self, simd: S, by_upper: &Values, states: &[State]) -> Vec<Vec<f32>> {
        let most_saved = self.most_saved(states[0]);
        let mut turn = TurnSolver::new(simd, &self.rules, &self.endings);
        let mut found = vec![vec![0.0; 1 + most_saved]; states.len()];
        for (states, found) in states.chunks(LANES).zip(found.chunks_mut(LANES)) {
            let next = self.next_states(simd, by_upper, states);
            turn.solve(
                &next,
                most_saved,
                #[inline(always)]
                |saved, values| {
                    found
                        .iter_mut()
                        .zip(values.as_slice())
                        .for_each(|(own, value)| own[saved] = *value);
                },
            );
        }
        found
    }

    #[inline(always)]
    fn solve_keeps<S: Simd>(&self, simd: S, sheet: &Sheet) -> Vec<Vec<f64>> {
        let next = self.next_states(simd, &self.by_upper, &[self.state(sheet)]);
        let so_far = total_without_upper_bonus(sheet);
        TurnSolver::new(simd, &self.rules, &self.endings).keeps(&next, sheet.rolls(), so_far)
    }

    /// `states` are the lanes.
    #[inline(always)]
    fn next_states<S: Simd>(&self, simd: S, by_upper: &Values, states: &[State]) -> NextStates<S> {
        let upper_boxes = self.halves.upper_boxes;
        let upper_endings =
            self.endings.boxes[..upper_boxes].last().map_or(0, |own| own.numbers.end);
        let slots = upper_endings + self.endings.boxes.len() - upper_boxes;
        let counts = 1 + self.most_saved(states[0]) + self.rules.most_saved_in(1);
        let values = vec![[NEVER; LANES]; slots * counts];
        let mut next = NextStates { simd, choices: 0, upper_boxes, upper_endings, slots, values };
        for (lane, &state) in states.iter().enumerate() {
            let choices = choices(&self.rules, self.open(state));
            next.choices |= choices;
            for index in indices(choices) {
                let slots_of_box = if index < upper_boxes { usize::MAX } else { 1 };
                for number in self.endings.boxes[index].numbers.clone().take(slots_of_box) {
                    let after = self.after(state, index, number);
                    let parts = by_upper
                        .of(self.upper_cell(after))
                        .iter()
                        .zip(self.by_lower.of(self.lower_cell(after)));
                    let slot = next.slot(index, number);
                    for (lanes, (upper, lower)) in
                        next.values[slot..].iter_mut().step_by(slots).zip(parts)
                    {
                        lanes[lane] = upper + lower;
                    }
                }
            }
        }
        next
    }
}

/// Where a turn leads from eight states, whose open boxes may differ.
struct NextStates<S: Simd> {
    simd: S,
    choices: usize,
    upper_boxes: usize,
    upper_endings: usize,
    /// There is one for each ending of an upper box, and one for each lower box.
    slots: usize,
    /// By the saved rolls, and then by the slot.
    values: Vec<[f32; LANES]>,
}

impl<S: Simd> NextStates<S> {
    #[inline(always)]
    fn slot(&self, index: usize, number: usize) -> usize {
        index.checked_sub(self.upper_boxes).map_or(number, |lower| self.upper_endings + lower)
    }
}

impl<S: Simd> NextSheets<S> for NextStates<S> {
    #[inline(always)]
    fn choices(&self) -> usize {
        self.choices
    }

    #[inline(always)]
    fn after(&self, index: usize, number: usize, saved: usize) -> f32x8<S> {
        f32x8::from_slice(self.simd, &self.values[saved * self.slots + self.slot(index, number)])
    }
}
