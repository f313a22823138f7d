//! All that can still become of one sheet: its states in the solver's table, and its totals in each.

use std::{collections::BTreeMap, ops::RangeInclusive};

use crate::{
    rules::Sheet,
    strategy::value_table::{ValueTable, total_without_upper_bonus},
};

pub(super) struct Futures {
    /// By the number of open boxes. All full sheets are one state.
    pub(super) states: Vec<Vec<State>>,
}

pub(super) struct State {
    /// The row and the lane in the solver's table.
    place: (usize, usize),
    pub(super) exits: Vec<Exit>,
    /// The fewest and the most points that are still to come.
    pub(super) to_come: RangeInclusive<i32>,
    /// The totals that the sheet can have here, rising.
    pub(super) totals: Vec<i32>,
}

/// One way to end a turn.
pub(super) struct Exit {
    pub(super) points: i32,
    /// Among the states with one box fewer.
    pub(super) next: usize,
    /// Their handful numbers.
    pub(super) rolls: Vec<u16>,
}

impl Futures {
    pub(super) fn of(sheet: &Sheet, table: &ValueTable) -> Self {
        let open = sheet.open_boxes();
        let mut futures = Self { states: (0..=open).map(|_| Vec::new()).collect() };
        futures.add(sheet, table);
        futures.states[open][0].totals = vec![total(sheet)];
        for open in (1..=open).rev() {
            futures.pass_totals_on(open);
        }
        futures
    }

    /// The index of the sheet's state, whatever its total.
    pub(super) fn index_of(&self, sheet: &Sheet, table: &ValueTable) -> Option<usize> {
        let place = place(sheet, table);
        self.states.get(sheet.open_boxes())?.iter().position(|state| state.place == place)
    }

    pub(super) fn includes(&self, sheet: &Sheet, table: &ValueTable) -> bool {
        let Some(index) = self.index_of(sheet, table) else { return false };
        self.states[sheet.open_boxes()][index].totals.contains(&total(sheet))
    }

    fn add(&mut self, sheet: &Sheet, table: &ValueTable) -> usize {
        if let Some(index) = self.index_of(sheet, table) {
            return index;
        }
        let mut rolls_by_exit: BTreeMap<(usize, i32), Vec<u16>> = BTreeMap::new();
        for ending in table.endings.on_sheet(sheet) {
            let next = self.add(&ending.after, table);
            let points = total(&ending.after) - total(sheet);
            rolls_by_exit.entry((next, points)).or_default().extend(ending.rolls);
        }
        let exits =
            rolls_by_exit.into_iter().map(|((next, points), rolls)| Exit { points, next, rolls });
        let exits: Vec<_> = exits.collect();

        let open = sheet.open_boxes();
        let after = |exit: &Exit| &self.states[open - 1][exit.next].to_come;
        let fewest = exits.iter().map(|exit| exit.points + after(exit).start()).min();
        let most = exits.iter().map(|exit| exit.points + after(exit).end()).max();
        let to_come = fewest.unwrap_or_default()..=most.unwrap_or_default();
        self.states[open].push(State {
            place: place(sheet, table),
            exits,
            to_come,
            totals: Vec::new(),
        });
        self.states[open].len() - 1
    }

    /// Gives the states with one box fewer than `open` their totals.
    fn pass_totals_on(&mut self, open: usize) {
        let mut is_reached = vec![Vec::new(); self.states[open - 1].len()];
        for state in &self.states[open] {
            for exit in &state.exits {
                let is_reached = &mut is_reached[exit.next];
                let length = (state.highest_total() + exit.points + 1) as usize;
                is_reached.resize(length.max(is_reached.len()), false);
                for total in &state.totals {
                    is_reached[(total + exit.points) as usize] = true;
                }
            }
        }
        for (state, is_reached) in self.states[open - 1].iter_mut().zip(is_reached) {
            state.totals =
                (0..).zip(is_reached).filter(|(_, is)| *is).map(|(total, _)| total).collect();
        }
    }
}

impl State {
    pub(super) fn highest_total(&self) -> i32 {
        self.totals[self.totals.len() - 1]
    }
}

fn place(sheet: &Sheet, table: &ValueTable) -> (usize, usize) {
    if sheet.open_boxes() == 0 { (0, 0) } else { table.locate(sheet) }
}

/// Sheets in one state agree on the upper bonus that they will have in the end, but not before.
pub(super) fn total(sheet: &Sheet) -> i32 {
    if sheet.open_boxes() == 0 {
        sheet.total().into()
    } else {
        total_without_upper_bonus(sheet).into()
    }
}
