//! The expected points of any sheet, from whichever table suits its rules.

use std::{
    path::Path,
    sync::{Arc, OnceLock},
};

use super::{
    box_averages::BoxAverages,
    estimate::Estimate,
    outlook_table::{Entries, OutlookTable},
    recent::Recent,
    rough_outlooks::{RoughOutlook, RoughOutlooks},
    table_file::TableFile,
    table_solver::{Watch, unwatched},
    value_table::{ValueTable, total_without_upper_bonus},
};
use crate::rules::{HouseRules, Rules, Sheet};

/// With so few open boxes, all the outlooks that a sheet needs are made in a few milliseconds.
const WITHOUT_OUTLOOK_TABLE: usize = 5;
/// With saved rolls, values are exact from so many open boxes on. Each more takes twice as long.
const EXACT_BOXES: usize = 12;
/// The same, where the estimate will do until an exact table costs next to nothing.
const QUICK_EXACT_BOXES: usize = 4;
/// Under large rules, outlooks are exact from so many open boxes on.
const EXACT_OUTLOOK_BOXES: usize = 10;
const EXACT_OUTLOOK_BOXES_WITH_SAVED_ROLLS: usize = 6;
/// The sample games for one hint, which take about a tenth of a second.
const GAMES_FOR_A_HINT: u64 = 1000;
/// What the tables for the ends of games with saved rolls may take together.
const LATE_TABLES_BYTES: usize = 48 << 20;

/// Perfect solitaire play. Every sheet that it is given must be under its rules.
///
/// With saved rolls, the values early in a game are estimates: see [`Solver::is_exact_for`].
pub struct Solver {
    rules: Rules,
    /// For the whole game. With saved rolls there is none.
    pub(super) table: Option<Arc<ValueTable>>,
    /// With saved rolls, each is for the rest of a game.
    late_tables: Recent<ValueTable>,
    /// Without saved rolls, only rough outlooks need it.
    estimate: OnceLock<Estimate>,
    outlooks: OnceLock<OutlookTable>,
    rough_outlooks: OnceLock<RoughOutlooks>,
}

/// Where the values for one turn come from.
pub(super) enum Source<'a> {
    Exact(Arc<ValueTable>),
    Estimated(&'a Estimate),
}

impl Source<'_> {
    /// The points still to come before a turn's first roll, upper bonus included.
    pub(super) fn to_come(&self, sheet: &Sheet) -> f64 {
        match self {
            Self::Exact(table) => table.value(table.locate(sheet)).into(),
            Self::Estimated(estimate) => estimate.to_come(sheet).into(),
        }
    }

    pub(super) fn expected(&self, sheet: &Sheet) -> f64 {
        f64::from(total_without_upper_bonus(sheet)) + self.to_come(sheet)
    }

    /// Each keep's expected final score with one roll left, with two, and so on.
    pub(super) fn keeps(&self, sheet: &Sheet) -> Vec<Vec<f64>> {
        match self {
            Self::Exact(table) => table.keeps(sheet),
            Self::Estimated(estimate) => estimate.keeps(sheet),
        }
    }
}

impl Solver {
    /// Solves from nothing, on the threads of the current rayon pool.
    pub fn new(rules: &Rules) -> Self {
        unwatched(|watch| Self::watched(rules, None, watch))
    }

    /// The same, but `None` if `watch` calls it off. With a `folder`, a large table is taken from
    /// there if it can be, and otherwise left there.
    pub fn watched(rules: &Rules, folder: Option<&Path>, watch: Watch) -> Option<Self> {
        let mut solver = Self {
            rules: *rules,
            table: None,
            late_tables: Recent::new(LATE_TABLES_BYTES),
            estimate: OnceLock::new(),
            outlooks: OnceLock::new(),
            rough_outlooks: OnceLock::new(),
        };
        if rules.saves_rolls() {
            solver.estimate = Estimate::new(rules, watch)?.into();
        } else {
            solver.table = Some(Arc::new(whole_table(rules, folder, watch)?));
        }
        Some(solver)
    }

    /// Whether the rules have so many states that people would notice the wait for their solver.
    /// Their outlooks and chances to win are rough until late in a game.
    pub fn is_large(rules: &Rules) -> bool {
        rules.saves_rolls() || rules.rounds() > *HouseRules::BOX_COUNTS.end()
    }

    /// Whether the values of the moves on `sheet` are no estimates.
    pub fn is_exact_for(sheet: &Sheet) -> bool {
        !sheet.rules().saves_rolls() || sheet.open_boxes() <= EXACT_BOXES
    }

    /// About what the best play averages, in a small part of the time that large rules take to solve.
    pub fn estimated_average(rules: &Rules) -> f64 {
        Estimate::solved(rules).to_come(&Sheet::new(rules)).into()
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The expected final score of `sheet` before a turn's first roll.
    pub fn expected(&self, sheet: &Sheet) -> f64 {
        self.source(sheet).expected(sheet)
    }

    /// For the turn on `sheet`. With saved rolls this may solve the rest of the game.
    pub(super) fn source(&self, sheet: &Sheet) -> Source<'_> {
        self.source_within(EXACT_BOXES, sheet)
    }

    pub(super) fn quick_source(&self, sheet: &Sheet) -> Source<'_> {
        self.source_within(QUICK_EXACT_BOXES, sheet)
    }

    fn source_within(&self, exact_boxes: usize, sheet: &Sheet) -> Source<'_> {
        if let Some(table) = &self.table {
            return Source::Exact(table.clone());
        }
        if sheet.open_boxes() > exact_boxes {
            return Source::Estimated(self.estimate());
        }
        let solve = || {
            let table = ValueTable::solved(sheet);
            let bytes = table.rows.bytes();
            (table, bytes)
        };
        Source::Exact(self.late_tables.find_or_make(|table| table.includes(sheet), solve))
    }

    fn estimate(&self) -> &Estimate {
        self.estimate.get_or_init(|| Estimate::solved(&self.rules))
    }

    /// The table for the whole game, unless the rules are large.
    pub(super) fn small_table(&self) -> Option<&Arc<ValueTable>> {
        self.table.as_ref().filter(|_| !Self::is_large(&self.rules))
    }

    /// Works out now what reasons need, on the threads of the current rayon pool. Otherwise their
    /// first use does, which must then come from neither a main loop nor a rayon task.
    pub fn prepare_outlooks(&self) {
        match self.small_table() {
            Some(table) => drop(self.outlooks(table)),
            None => drop(self.rough_outlooks()),
        }
    }

    fn outlooks(&self, table: &ValueTable) -> &OutlookTable {
        self.outlooks.get_or_init(|| OutlookTable::new(table))
    }

    fn rough_outlooks(&self) -> &RoughOutlooks {
        self.rough_outlooks.get_or_init(|| RoughOutlooks::new(&self.rules, self.estimate()))
    }

    /// The exact outlooks of the sheets that `sheet` can become; `None` if they would take too long.
    pub(super) fn entries(&self, sheet: &Sheet) -> Option<Entries<'_>> {
        let Some(table) = self.small_table() else {
            let has_table = Self::has_exact_outlooks(sheet);
            return has_table.then(|| Entries::new(Arc::new(ValueTable::solved(sheet)), None));
        };
        let outlooks = (sheet.open_boxes() > WITHOUT_OUTLOOK_TABLE).then(|| self.outlooks(table));
        Some(Entries::new(table.clone(), outlooks))
    }

    /// Whether the outlooks of the moves on `sheet` are no estimates.
    pub fn has_exact_outlooks(sheet: &Sheet) -> bool {
        let most = if sheet.rules().saves_rolls() {
            EXACT_OUTLOOK_BOXES_WITH_SAVED_ROLLS
        } else {
            EXACT_OUTLOOK_BOXES
        };
        !Self::is_large(sheet.rules()) || sheet.open_boxes() <= most
    }

    /// For the rough outlooks of the sheets that the turn on `sheet` leads to.
    pub(super) fn averages_from(&self, sheet: &Sheet) -> BoxAverages {
        BoxAverages::new(self.estimate(), sheet, GAMES_FOR_A_HINT)
    }

    /// For large rules. Its points add up to those that `source` gives. Without `averages` of its
    /// own it is rougher still.
    pub(super) fn rough_outlook(
        &self,
        source: &Source,
        averages: Option<&BoxAverages>,
        sheet: &Sheet,
    ) -> RoughOutlook {
        let rough = self.rough_outlooks();
        rough.of(
            self.estimate(),
            averages.unwrap_or(&rough.usual_averages),
            sheet,
            source.to_come(sheet),
        )
    }

    /// The bytes of memory that the tables take so far.
    pub fn table_bytes(&self) -> usize {
        self.table.as_ref().map_or(0, |table| table.rows.bytes())
            + self.late_tables.bytes()
            + self.estimate.get().map_or(0, Estimate::bytes)
            + self.outlooks.get().map_or(0, OutlookTable::bytes)
            + self.rough_outlooks.get().map_or(0, RoughOutlooks::bytes)
    }
}

fn whole_table(rules: &Rules, folder: Option<&Path>, watch: Watch) -> Option<ValueTable> {
    let file = folder.map(|folder| TableFile::new(folder, rules));
    let mut table = ValueTable::new(&Sheet::new(rules));
    if let Some((file, bytes)) = file.as_ref().zip(table.rows.packed_mut()) {
        match file.read(bytes) {
            Ok(()) => return Some(table),
            Err(error) => log::debug!("no table is taken from the cache: {error}"),
        }
    }
    let table = table.solve(watch)?;
    if let Some((file, bytes)) = file.zip(table.rows.packed())
        && let Err(error) = file.write(bytes)
    {
        log::info!("the table cannot be kept: {error}");
    }
    Some(table)
}
