//! How a sheet will end if it is played on for points: exactly near the end or if it is short, and
//! otherwise roughly.

use std::sync::{Arc, OnceLock};

use fearless_simd::{Level as SimdLevel, dispatch};

use super::{
    distribution::Distribution,
    exact_totals::ExactTotals,
    rough_totals::rough_to_come,
    spectra::{Spectra, span},
};
use crate::{
    rules::Sheet,
    strategy::{
        endings::Endings,
        solver::{Solver, Source},
        value_table::{ValueTable, total_without_upper_bonus},
    },
};

/// With so few open boxes a distribution has spikes, which a spectrum or a bell curve would blur.
const EXACT_TOTAL_BOXES: usize = 4;
/// The same with saved rolls, which make it far slower.
const EXACT_TOTAL_BOXES_WITH_SAVED_ROLLS: usize = 3;
/// A short sheet has spikes from the start. All its distributions are kept if they fit in this.
const SHORT_SHEET_BYTES: usize = 8 << 20;

/// Each part is worked out when it is first needed.
pub(super) struct Forecast {
    pub(super) solver: Arc<Solver>,
    /// The endings of the empty sheet.
    pub(super) endings: Endings,
    /// `None` for large rules.
    tables: Option<Tables>,
}

/// For every state of a game.
pub(super) struct Tables {
    exact: ExactTotals,
    spectra: OnceLock<Spectra>,
}

/// Has the distributions for one sheet, and for those that its next turn can lead to.
pub(super) enum Totals<'a> {
    Tabulated(&'a Tables),
    Late(ExactTotals),
    Rough(&'a Solver, Source<'a>),
}

/// Whether the forecast for `sheet` is no more than a bell curve and some large prizes.
pub(in crate::strategy) fn is_rough(sheet: &Sheet) -> bool {
    let exact = if sheet.rules().saves_rolls() {
        EXACT_TOTAL_BOXES_WITH_SAVED_ROLLS
    } else {
        EXACT_TOTAL_BOXES
    };
    Solver::is_large(sheet.rules()) && sheet.open_boxes() > exact
}

impl Forecast {
    pub(super) fn new(solver: Arc<Solver>) -> Self {
        let tables = solver.small_table().map(|table| {
            let bytes = table.states() * span(table) * size_of::<f32>();
            // Those with one box more are too many to keep, and are one quick step from these.
            let kept_boxes =
                if bytes <= SHORT_SHEET_BYTES { table.box_count() } else { EXACT_TOTAL_BOXES - 1 };
            Tables { exact: ExactTotals::new(table.clone(), kept_boxes), spectra: OnceLock::new() }
        });
        Self { endings: Endings::new(&Sheet::new(solver.rules())), tables, solver }
    }

    /// Works out what the first turn needs, which is the most.
    pub(super) fn prepare(&self) {
        self.final_total(&Sheet::new(self.solver.rules()));
    }

    pub(super) fn is_blurred(&self, sheet: &Sheet) -> bool {
        self.tables.as_ref().map_or(is_rough(sheet), |tables| tables.blurs(sheet.open_boxes()))
    }

    /// Its means are those that rank the moves on `sheet`.
    pub(super) fn of_mover(&self, sheet: &Sheet) -> Totals<'_> {
        self.totals(sheet, || self.solver.source(sheet))
    }

    pub(super) fn final_total(&self, sheet: &Sheet) -> Distribution {
        self.totals(sheet, || self.solver.quick_source(sheet)).final_total(sheet)
    }

    fn totals<'a>(&'a self, sheet: &Sheet, source: impl FnOnce() -> Source<'a>) -> Totals<'a> {
        match &self.tables {
            Some(tables) => Totals::Tabulated(tables),
            None if is_rough(sheet) => Totals::Rough(&self.solver, source()),
            None => {
                let kept_boxes = sheet.open_boxes().saturating_sub(1);
                Totals::Late(ExactTotals::new(Arc::new(ValueTable::solved(sheet)), kept_boxes))
            }
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let bytes =
            |tables: &Tables| tables.exact.bytes() + tables.spectra.get().map_or(0, Spectra::bytes);
        self.tables.as_ref().map_or(0, bytes)
    }
}

impl Tables {
    fn blurs(&self, open_boxes: usize) -> bool {
        open_boxes > self.exact.kept_boxes.max(EXACT_TOTAL_BOXES)
    }

    fn to_come(&self, (open, lane): (usize, usize)) -> Distribution {
        if !self.blurs(open.count_ones() as usize) {
            return self.exact.to_come((open, lane));
        }
        let spectra = self.spectra.get_or_init(|| Spectra::new(&self.exact.table));
        let mean = self.exact.table.value((open, lane));
        dispatch!(SimdLevel::new(), _simd => spectra.distribution(open, lane, mean))
    }
}

impl Totals<'_> {
    /// Equal for sheets that have the same points to come.
    pub(super) fn state(&self, sheet: &Sheet) -> (usize, usize) {
        match self {
            Self::Tabulated(Tables { exact, .. }) | Self::Late(exact) => exact.table.locate(sheet),
            Self::Rough(..) => {
                let open = sheet
                    .rules()
                    .categories()
                    .fold(0, |bits, own| bits << 1 | usize::from(sheet.is_open(own)));
                (
                    open,
                    usize::from(sheet.upper_subtotal()) << u8::BITS
                        | usize::from(sheet.saved_rolls()),
                )
            }
        }
    }

    /// Upper bonus included.
    pub(super) fn to_come(&self, sheet: &Sheet) -> Distribution {
        match self {
            Self::Tabulated(tables) => tables.to_come(self.state(sheet)),
            Self::Late(exact) => exact.to_come(self.state(sheet)),
            Self::Rough(solver, source) => {
                rough_to_come(&solver.rough_outlook(source, None, sheet))
            }
        }
    }

    pub(super) fn final_total(&self, sheet: &Sheet) -> Distribution {
        self.to_come(sheet).plus(total_without_upper_bonus(sheet).into())
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
    use serde_json::json;

    use super::{super::distribution::WinCurve, *};
    use crate::rules::RuleSet;

    const STEP: usize = 41;
    fn any_house_rules(random: &mut ChaCha8Rng) -> RuleSet {
        let description = json!({
            "base": RuleSet::with_five_dice().choose(random).unwrap().id(),
            "upper_bonus": [{"from": random.random_range(40..90), "points": random.random_range(1..=200)}],
            "yahtzee_bonus": random.random_range(0..=200),
            "rolls": random.random_range(2..=4),
            "in_order": random.random_bool(0.25),
        });
        RuleSet::from_value(&description).unwrap()
    }

    /// The mean and the worst error of the chance to win against an equal, with so many open boxes.
    fn errors(rules: &RuleSet, boxes: usize) -> (f64, f64) {
        let forecast = Forecast::new(Solver::shared(rules));
        let tables = forecast.tables.as_ref().unwrap();
        let table = &tables.exact.table;
        let mut errors = Vec::new();
        for open in table.sets_of(boxes).step_by(STEP) {
            let lane = open % table.lanes(open);
            let exact = &tables.exact.to_come((open, lane));
            let used = tables.to_come((open, lane));
            let curves = [exact, &used].map(|other| WinCurve::against(&[other]));
            let error = |lead| (curves[0].share(lead, exact) - curves[1].share(lead, &used)).abs();
            errors.extend((-30..30).map(error));
        }
        (errors.iter().sum::<f64>() / errors.len() as f64, errors.into_iter().fold(0.0, f64::max))
    }

    #[test]
    fn a_short_sheet_with_one_large_box_is_not_blurred() {
        let boxes = ["aces", "twos", "threes", "full-house", "yahtzee"];
        let points = json!({"full-house": 1, "yahtzee": 200});
        let description = json!({"base": "simple", "boxes": boxes, "points": points});
        let rules = RuleSet::from_value(&description).unwrap();
        let forecast = Forecast::new(Solver::shared(&rules));
        let sheet = Sheet::new(&rules).with_head_start(7);
        let Distribution { lowest, chances } = forecast.final_total(&sheet);
        let mean: f32 =
            (lowest..).zip(&*chances).map(|(total, chance)| total as f32 * chance).sum();
        assert!((f64::from(mean) - forecast.solver.expected(&sheet)).abs() < 0.01, "{mean}");
    }

    #[test]
    fn four_boxes_are_not_blurred_and_five_only_a_little() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let houses = [(); 4].map(|()| any_house_rules(&mut random));
        for rules in RuleSet::with_five_dice().iter().chain(&houses) {
            assert!(errors(rules, 4).1 < 1e-4, "{rules:?}");
            let (mean, worst) = errors(rules, 5);
            // A wide span of totals spreads the same coefficients thin.
            let bounds = if rules.is_house() { (0.08, 0.25) } else { (0.012, 0.1) };
            assert!(mean < bounds.0 && worst < bounds.1, "{mean} {worst} {rules:?}");
        }
    }
}
