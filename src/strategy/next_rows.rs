//! The rows of a table that one turn can lead to, as the kernel reads them.

use fearless_simd::{f32x8, mask32x8, prelude::*};

use super::{
    endings::{choices, indices},
    handful_values::{HandfulValues, LANES},
    subtotals::Classes,
    turn_solver::NextSheets,
    value_table::ValueTable,
};
use crate::rules::{Category, Face, Joker, MAX_BOXES};

/// How many sets of open boxes make one rayon task: enough to outweigh handing it out.
pub(super) const BATCH: usize = 8;
/// Any lane that a byte can name may be read, which spares the check of bounds.
const REACH: usize = 256;

/// A box that five alike may go in, once the joker rule applies.
pub(super) struct JokerOffer {
    face: Face,
    pub(super) index: usize,
    /// The number of the ending that writes these points.
    pub(super) number: usize,
    pub(super) points: u16,
}

/// Where one of the rows lies among the others.
#[derive(Clone, Copy, Default)]
struct Place {
    start: usize,
    /// How many lanes further on the same sheet is with one more saved roll.
    per_saved_roll: usize,
}

/// For one set of open boxes at a time.
pub(super) struct NextRows<'a> {
    table: &'a ValueTable,
    open: usize,
    /// Those of the open boxes that may be chosen.
    choices: usize,
    classes: &'a Classes,
    upper_boxes: usize,
    pub(super) jokers: Vec<JokerOffer>,
    /// The rows, one after the other.
    values: Vec<f32>,
    /// By the index of the box that is filled on the way.
    places: [Place; MAX_BOXES],
}

impl<'a> NextRows<'a> {
    /// It has no rows until some are loaded.
    pub(super) fn new(table: &'a ValueTable) -> Self {
        Self {
            table,
            open: 0,
            choices: 0,
            classes: table.classes(0),
            upper_boxes: table.endings.upper_box_count(),
            jokers: Vec::new(),
            values: Vec::new(),
            places: Default::default(),
        }
    }

    /// Turns to the sheets with these open boxes.
    #[inline(always)]
    pub(super) fn load(&mut self, open: usize) {
        let table = self.table;
        self.open = open;
        self.choices = choices(table.rules(), open);
        self.classes = table.classes(open);
        let mut start = 0;
        for index in indices(self.choices) {
            let next = open ^ 1 << index;
            let end = start + table.lanes(next);
            if self.values.len() < end + REACH {
                self.values.resize(end + REACH, 0.0);
            }
            table.rows.read(next, 0, &mut self.values[start..end]);
            // A full sheet has no use for them.
            let per_saved_roll = if next == 0 { 0 } else { table.width(next) };
            self.places[index] = Place { start, per_saved_roll };
            start = end;
        }
        self.jokers.clear();
        if table.joker_applies(open) {
            self.find_jokers();
        }
    }

    fn find_jokers(&mut self) {
        let rules = self.table.rules();
        let endings = &self.table.endings;
        let category = |index: usize| endings.boxes[index].category;
        let open = indices(self.open).fold(0, |bits, index| bits | 1 << category(index) as u32);
        let filled = |category: Category| open & 1_u32 << category as u32 == 0;
        for face in Face::ALL {
            let dice = rules.all_showing(face);
            self.jokers.extend(indices(self.open).filter_map(|index| {
                let points = rules.offer(filled, true, category(index), dice).ok()?;
                Some(JokerOffer { face, index, number: endings.number(index, points), points })
            }));
        }
    }

    /// For the eight lanes from `first` on, which is counted as if no rolls were saved.
    #[inline(always)]
    pub(super) fn lanes<S: Simd>(&self, simd: S, first: usize) -> NextLanes<'_, S> {
        NextLanes { simd, rows: self, first }
    }
}

pub(super) struct NextLanes<'a, S: Simd> {
    simd: S,
    pub(super) rows: &'a NextRows<'a>,
    first: usize,
}

impl<S: Simd> NextSheets<S> for NextLanes<'_, S> {
    #[inline(always)]
    fn choices(&self) -> usize {
        self.rows.choices
    }

    #[inline(always)]
    fn after(&self, index: usize, number: usize, saved: usize) -> f32x8<S> {
        let Place { start, per_saved_roll } = self.rows.places[index];
        let row = &self.rows.values[start + saved * per_saved_roll..][..REACH];
        if index < self.rows.upper_boxes {
            let lanes = self.rows.classes.next(number, self.first);
            return f32x8::from_fn(
                self.simd,
                #[inline(always)]
                |lane| row[usize::from(lanes[lane])],
            );
        }
        let first = self.first + self.shift(index, number);
        f32x8::from_slice(self.simd, &row[first..first + LANES])
    }

    #[inline(always)]
    fn score_jokers(&self, values: &mut HandfulValues<S>, floor: f32x8<S>) {
        self.score_jokers_as(
            values,
            #[inline(always)]
            |_, value| value - floor,
        );
    }
}

impl<S: Simd> NextLanes<'_, S> {
    /// The row and the lanes that [`NextSheets::after`] reads.
    #[inline(always)]
    pub(super) fn target(
        &self,
        index: usize,
        number: usize,
        saved: usize,
    ) -> (usize, [u16; LANES]) {
        let skipped = (saved * self.rows.places[index].per_saved_roll) as u16;
        let lanes = if index < self.rows.upper_boxes {
            self.rows.classes.next(number, self.first).map(|lane| skipped + u16::from(lane))
        } else {
            let first = self.first + self.shift(index, number);
            std::array::from_fn(|lane| skipped + (first + lane) as u16)
        };
        (self.rows.open ^ 1 << index, lanes)
    }

    /// A lower box leaves a sheet in its lane, but a first Yahtzee moves it to the row's second half.
    #[inline(always)]
    fn shift(&self, index: usize, number: usize) -> usize {
        let NextRows { table, open, classes, jokers, .. } = self.rows;
        let starts_earning = table.joker_applies(open ^ 1 << index)
            && jokers.is_empty()
            && table.endings.all[number].points > 0;
        if starts_earning { classes.count() } else { 0 }
    }

    /// Which of the lanes are for sheets with points in the Yahtzee box.
    #[inline(always)]
    pub(super) fn has_yahtzee(&self) -> mask32x8<S> {
        let lanes = f32x8::from_fn(self.simd, |lane| (self.first + lane) as f32);
        lanes.simd_ge(self.rows.classes.count() as f32)
    }

    /// Where the joker rule applies, gives five alike the value of their best box, as `finish`
    /// turns it.
    #[inline(always)]
    pub(super) fn score_jokers_as(
        &self,
        values: &mut HandfulValues<S>,
        finish: impl Fn(&JokerOffer, f32x8<S>) -> f32x8<S>,
    ) {
        let NextRows { table, jokers, .. } = self.rows;
        if jokers.is_empty() {
            return;
        }
        let zero = f32x8::splat(self.simd, 0.0);
        let has_yahtzee = self.has_yahtzee();
        let bonus = has_yahtzee.select(zero + f32::from(table.rules().yahtzee_bonus()), zero);
        let mut best = [f32x8::splat(self.simd, f32::MIN); 6];
        for offer @ &JokerOffer { face, index, number, points } in jokers {
            let value = self.after(index, number, 0) + f32::from(points) + bonus;
            best[face.index()] = best[face.index()].max(finish(offer, value));
        }
        for (face, as_joker) in Face::ALL.into_iter().zip(best) {
            let value = values.at(table.endings.all_showing(face));
            *value = match table.rules().joker() {
                Joker::Maximum => has_yahtzee.select(as_joker, *value),
                _ => as_joker,
            };
        }
    }
}
