//! The last turns of two players who both play to win, searched to the end.
//!
//! The search goes a whole turn at a time, so that positions with the same mover share a vector.

use std::collections::HashMap;

use fearless_simd::{Level as SimdLevel, dispatch, f32x8, prelude::*};

use super::endings::Endings;
use crate::{
    rules::Sheet,
    strategy::{
        handful_values::{HandfulValues, LANES},
        value_table::{ValueTable, total_without_upper_bonus},
    },
};

/// One more would take tens of milliseconds.
pub(super) const ENDGAME_BOXES: usize = 2;

/// A position before a turn's first roll. The players are indices into [`Endgame::turns`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Race {
    mover: u16,
    other: u16,
    lead: i16,
}

/// One way to end a turn.
struct Exit<'a> {
    points: i16,
    next: u16,
    rolls: &'a [u16],
}

pub(super) struct Endgame<'a> {
    table: &'a ValueTable,
    endings: &'a Endings,
    /// For each state of the table that has come up. The first is any full sheet.
    turns: Vec<Vec<Exit<'a>>>,
    known: HashMap<(usize, usize), u16>,
}

impl<'a> Endgame<'a> {
    pub(super) fn new(table: &'a ValueTable, endings: &'a Endings) -> Self {
        Self { table, endings, turns: vec![Vec::new()], known: HashMap::new() }
    }

    /// The share of the win for each of `sheets`, when `opponent` is to move.
    pub(super) fn shares(
        mut self,
        sheets: impl Iterator<Item = Sheet>,
        opponent: &Sheet,
    ) -> Vec<f64> {
        let mover = self.add(opponent);
        let race = |sheet| Race {
            mover,
            other: self.add(&sheet),
            lead: points(opponent) - points(&sheet),
        };
        let races: Vec<_> = sheets.map(race).collect();
        let solved = self.solve(races.clone());
        races.into_iter().map(|race| 1.0 - f64::from(solved.share(race))).collect()
    }

    fn add(&mut self, sheet: &Sheet) -> u16 {
        if sheet.open_boxes() == 0 {
            return 0;
        }
        let state = self.table.locate(sheet);
        if let Some(index) = self.known.get(&state) {
            return *index;
        }
        let exits = self.endings.on_sheet(sheet).into_iter().map(|ending| Exit {
            points: points(&ending.after) - points(sheet),
            next: self.add(&ending.after),
            rolls: ending.rolls,
        });
        let exits = exits.collect();
        self.turns.push(exits);
        *self.known.entry(state).or_insert(self.turns.len() as u16 - 1)
    }

    fn solve(&self, mut races: Vec<Race>) -> Solved {
        races.retain(|race| race.mover != 0);
        races.sort_unstable();
        races.dedup();
        if races.is_empty() {
            return Solved::default();
        }
        let unfinished = races.iter().filter(|race| race.other != 0);
        let replies =
            unfinished.flat_map(|race| self.exits(race).iter().map(|exit| race.after(exit)));
        let replies = self.solve(replies.collect());
        let shares = dispatch!(SimdLevel::new(), simd => self.play_turns(simd, &races, &replies));
        Solved { races, shares }
    }

    fn exits(&self, race: &Race) -> &[Exit<'a>] {
        &self.turns[usize::from(race.mover)]
    }

    #[inline(always)]
    fn play_turns<S: Simd>(&self, simd: S, races: &[Race], replies: &Solved) -> Vec<f32> {
        let mut values = HandfulValues::new(simd);
        let mut shares = Vec::with_capacity(races.len());
        let by_mover = races.chunk_by(|one, other| one.mover == other.mover);
        for races in by_mover.flat_map(|races| races.chunks(LANES)) {
            values.clear_rolls();
            for exit in self.exits(&races[0]) {
                let share = |race: &Race| 1.0 - replies.share(race.after(exit));
                let share = f32x8::from_fn(simd, |lane| races.get(lane).map_or(0.0, share));
                for roll in exit.rolls {
                    let best = values.at(*roll);
                    *best = best.max(share);
                }
            }
            for _ in 1..self.table.rules.rolls() {
                values.roll();
                values.choose();
            }
            shares.extend(&values.first_roll().as_slice()[..races.len()]);
        }
        shares
    }
}

impl Race {
    fn after(self, exit: &Exit) -> Self {
        Self { mover: self.other, other: exit.next, lead: -(self.lead + exit.points) }
    }
}

/// The mover's share of the win in some races, which are sorted.
#[derive(Default)]
struct Solved {
    races: Vec<Race>,
    shares: Vec<f32>,
}

impl Solved {
    #[inline(always)]
    fn share(&self, race: Race) -> f32 {
        match race.mover {
            0 => f32::from(1 + race.lead.signum()) / 2.0,
            _ => self.shares[self.races.partition_point(|known| *known < race)],
        }
    }
}

/// Sheets in one state agree on the upper bonus that they will have in the end, but not before.
fn points(sheet: &Sheet) -> i16 {
    (if sheet.open_boxes() == 0 { sheet.total() } else { total_without_upper_bonus(sheet) }) as i16
}
