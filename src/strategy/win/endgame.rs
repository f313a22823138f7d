//! The last turns of two players who both play to win, searched to the end.
//!
//! The search goes backwards, a whole turn at a time. In each turn it visits every pair of states
//! with every lead that they can have, so all later positions of the game are solved with the first.
//! Positions in which the mover has the same state share a vector.

use std::sync::Arc;

use fearless_simd::{Level as SimdLevel, dispatch, f32x8, prelude::*};
use rayon::prelude::*;

use super::futures::{Futures, State, total};
use crate::{
    rules::{Rules, Sheet},
    strategy::{
        handful_values::{HandfulValues, LANES},
        recent::Recent,
        value_table::ValueTable,
    },
};

/// One more would take seconds at worst.
pub(super) const ENDGAME_BOXES: usize = 4;
/// A sheet with so few states is searched from its first turn: six boxes without a bonus.
const SHORT_SHEET_STATES: usize = 64;

/// What the endgames that are kept may take together.
const KEPT_BYTES: usize = 4 << 20;

/// The endgames that were solved last.
pub(super) struct Endgames(Recent<Endgame>);

impl Endgames {
    pub(super) fn new() -> Self {
        Self(Recent::new(KEPT_BYTES))
    }

    /// Whether the search is quick enough for these sheets.
    pub(super) fn reaches(sheets: &[Sheet], table: &ValueTable) -> bool {
        let is_late = sheets.iter().all(|sheet| sheet.open_boxes() <= ENDGAME_BOXES);
        // Counting the rows first spares a long sheet the counting of its states.
        let is_short =
            table.set_count() <= SHORT_SHEET_STATES && table.states() <= SHORT_SHEET_STATES;
        sheets.len() == 2 && (is_late || is_short)
    }

    /// One that includes this position. `sheets` are in the order of the seats.
    pub(super) fn get(
        &self,
        sheets: [&Sheet; 2],
        mover: usize,
        table: &ValueTable,
    ) -> Arc<Endgame> {
        let solve = || {
            let solved = Endgame::solve(sheets, mover, table);
            let bytes = solved.bytes();
            (solved, bytes)
        };
        self.0.find_or_make(|known| known.includes(sheets, mover, table), solve)
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

pub(super) struct Endgame {
    /// By seat.
    futures: [Futures; 2],
    /// By the number of boxes that are open on both sheets together.
    turns: Vec<Turn>,
}

/// The positions before one turn's first roll.
struct Turn {
    mover: usize,
    /// The number of open boxes, by seat.
    open: [usize; 2],
    /// By the mover's state, and then by the other's.
    curves: Vec<Vec<LeadCurve>>,
}

/// The mover's share of the win by their lead, for one pair of states.
struct LeadCurve {
    lowest: i32,
    /// The first is a 0 for all smaller leads, and the last a 1 for all larger ones. Leads that
    /// cannot come up are never worked out.
    shares: Box<[f32]>,
}

/// A position among those with one state of the mover.
#[derive(Clone, Copy)]
struct Race {
    other: usize,
    lead: i32,
}

impl Endgame {
    fn solve(sheets: [&Sheet; 2], mover: usize, table: &ValueTable) -> Self {
        let futures = sheets.map(|sheet| Futures::of(sheet, table));
        let order = order_of_play(sheets.map(Sheet::open_boxes), mover);
        let at_the_end = LeadCurve { lowest: -1, shares: [0.0, 0.5, 1.0].into() };
        let end = Turn { mover: 0, open: [0, 0], curves: vec![vec![at_the_end]] };
        let mut endgame = Self { futures, turns: vec![end] };
        let level = SimdLevel::new();
        let rules = table.rules();
        for (mover, open) in order.into_iter().rev() {
            let others = &endgame.futures[1 - mover].states[open[1 - mover]];
            let solve = |own| dispatch!(level, simd => endgame.solve_state(simd, mover, own, others, rules));
            let own_states = endgame.futures[mover].states[open[mover]].par_iter();
            let curves = own_states.map(solve).collect();
            endgame.turns.push(Turn { mover, open, curves });
        }
        endgame
    }

    fn bytes(&self) -> usize {
        let curves = self.turns.iter().flat_map(|turn| turn.curves.iter().flatten());
        curves.map(|curve| size_of_val(curve) + size_of_val(&*curve.shares)).sum()
    }

    fn includes(&self, sheets: [&Sheet; 2], mover: usize, table: &ValueTable) -> bool {
        let open = sheets.map(Sheet::open_boxes);
        self.turns.iter().any(|turn| turn.open == open && turn.mover == mover)
            && self
                .futures
                .iter()
                .zip(sheets)
                .all(|(futures, sheet)| futures.includes(sheet, table))
    }

    /// The share of the player in `seat`, in a position that this endgame includes.
    pub(super) fn share(&self, sheets: [&Sheet; 2], seat: usize, table: &ValueTable) -> f64 {
        let state =
            |seat: usize| self.futures[seat].index_of(sheets[seat], table).expect("it is included");
        let turn = &self.turns[sheets[0].open_boxes() + sheets[1].open_boxes()];
        let lead = total(sheets[seat]) - total(sheets[1 - seat]);
        turn.share(seat, state(seat), Race { other: state(1 - seat), lead }).into()
    }

    /// A curve against each of `others`. The turn that follows must be the last of those solved.
    #[inline(always)]
    fn solve_state<S: Simd>(
        &self,
        simd: S,
        mover: usize,
        own: &State,
        others: &[State],
        rules: &Rules,
    ) -> Vec<LeadCurve> {
        let next_turn = self.turns.last().expect("the end comes first");
        let mut races = Vec::new();
        let mut curves = Vec::with_capacity(others.len());
        for (index, other) in others.iter().enumerate() {
            curves
                .push(LeadCurve::blank(own, other, |lead| races.push(Race { other: index, lead })));
        }
        let mut values = HandfulValues::new(simd, rules);
        for races in races.chunks(LANES) {
            let lanes: [Race; LANES] = std::array::from_fn(|lane| races[lane.min(races.len() - 1)]);
            values.fill_rolls(f32x8::splat(simd, 0.0));
            for exit in &own.exits {
                let shares = f32x8::from_fn(
                    simd,
                    #[inline(always)]
                    |lane| {
                        let race = Race { lead: lanes[lane].lead + exit.points, ..lanes[lane] };
                        next_turn.share(mover, exit.next, race)
                    },
                );
                values.raise(&exit.rolls, shares);
            }

            for (race, share) in races.iter().zip(values.play_turn(rules.rolls()).as_slice()) {
                let curve = &mut curves[race.other];
                curve.shares[curve.index(race.lead)] = *share;
            }
        }
        curves
    }
}

/// The mover and the open boxes before each turn. After this turn, the first seat with the most
/// open boxes moves, as in a game.
fn order_of_play(mut open: [usize; 2], mut mover: usize) -> Vec<(usize, [usize; 2])> {
    let mut order = Vec::new();
    while open != [0, 0] {
        order.push((mover, open));
        open[mover] -= 1;
        mover = usize::from(open[1] > open[0]);
    }
    order
}

impl Turn {
    /// The share of the player in `seat`, whose state is `own` and who has the race's lead.
    #[inline(always)]
    fn share(&self, seat: usize, own: usize, race: Race) -> f32 {
        if seat == self.mover {
            self.curves[own][race.other].share(race.lead)
        } else {
            1.0 - self.curves[race.other][own].share(-race.lead)
        }
    }
}

impl LeadCurve {
    /// `to_solve` is shown each lead that can come up and leaves the game open.
    #[inline(always)]
    fn blank(own: &State, other: &State, mut to_solve: impl FnMut(i32)) -> Self {
        let lowest =
            (own.totals[0] - other.highest_total()).max(other.to_come.start() - own.to_come.end());
        let highest =
            (own.highest_total() - other.totals[0]).min(other.to_come.end() - own.to_come.start());
        let count = (highest - lowest + 1).max(0) as usize;
        let mut comes_up = vec![false; count];
        for own_total in &own.totals {
            for other_total in &other.totals {
                // A lead below the lowest wraps round, past the end.
                if let Some(comes_up) =
                    comes_up.get_mut((own_total - other_total - lowest) as usize)
                {
                    *comes_up = true;
                }
            }
        }
        (lowest..)
            .zip(comes_up)
            .filter(|(_, comes_up)| *comes_up)
            .for_each(|(lead, _)| to_solve(lead));
        let mut shares = vec![0.0; count + 2];
        shares[count + 1] = 1.0;
        Self { lowest: lowest - 1, shares: shares.into() }
    }

    #[inline(always)]
    fn index(&self, lead: i32) -> usize {
        ((lead - self.lowest).max(0) as usize).min(self.shares.len() - 1)
    }

    #[inline(always)]
    fn share(&self, lead: i32) -> f32 {
        self.shares[self.index(lead)]
    }
}
