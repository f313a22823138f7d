//! How a sheet will end if it is played on for points: exactly near the end or if it is short, and
//! otherwise roughly.

use std::{
    borrow::Cow,
    sync::{Arc, OnceLock},
};

use fearless_simd::{Level as SimdLevel, dispatch, prelude::*};

use super::{
    distribution::Distribution,
    spectra::{Spectra, span},
};
use crate::{
    rules::Sheet,
    strategy::{
        endings::Endings,
        solver::Solver,
        steps::{StepFinder, Steps},
        turn_solver::TurnSolver,
        value_table::total_without_upper_bonus,
    },
};

/// With so few open boxes a distribution has spikes, which its spectrum would blur.
const EXACT_BOXES: usize = 4;
/// Those with more are too many to keep, and are one quick step from these.
const KEPT_BOXES: usize = 3;
/// A short sheet has spikes from the start. All its distributions are kept if they fit in this.
const SHORT_SHEET_BYTES: usize = 8 << 20;

/// Each part is worked out when it is first needed.
pub(super) struct Forecast {
    pub(super) solver: Arc<Solver>,
    pub(super) endings: Endings,
    spectra: OnceLock<Spectra>,
    /// The exact distributions are kept for up to so many open boxes.
    kept_boxes: usize,
    /// By the set of open boxes, and then by lane.
    exact: Vec<OnceLock<Vec<Distribution<'static>>>>,
}

impl Forecast {
    pub(super) fn new(solver: Arc<Solver>) -> Self {
        let exact = solver.table.rows.iter().map(|_| OnceLock::new()).collect();
        let endings = Endings::new(solver.rules());
        let bytes = solver.table.states() * span(&solver.table, &endings) * size_of::<f32>();
        let kept_boxes =
            if bytes <= SHORT_SHEET_BYTES { solver.rules().rounds() } else { KEPT_BOXES };
        Self { endings, spectra: OnceLock::new(), kept_boxes, exact, solver }
    }

    /// Works out what the first turn needs, which is the most.
    pub(super) fn prepare(&self) {
        self.final_total(&Sheet::new(self.solver.rules()));
    }

    pub(super) fn is_blurred(&self, sheet: &Sheet) -> bool {
        sheet.open_boxes() > self.kept_boxes.max(EXACT_BOXES)
    }

    fn spectra(&self) -> &Spectra {
        self.spectra.get_or_init(|| Spectra::new(&self.solver.table, &self.endings))
    }

    /// The points still to come in a state of the solver's table, upper bonus included.
    pub(super) fn to_come(&self, (open, lane): (usize, usize)) -> Distribution<'_> {
        let boxes = open.count_ones() as usize;
        if boxes <= self.kept_boxes {
            let Distribution { lowest, chances } = &self.exact_row(open)[lane];
            return Distribution { lowest: *lowest, chances: Cow::Borrowed(chances) };
        }
        if boxes <= EXACT_BOXES {
            return dispatch!(SimdLevel::new(), simd => self.mix_one(simd, open, lane));
        }
        self.blurred(open, lane)
    }

    fn blurred(&self, open: usize, lane: usize) -> Distribution<'static> {
        let spectra = self.spectra();
        let mean = self.solver.table.row(open)[lane];
        dispatch!(SimdLevel::new(), _simd => spectra.distribution(open, lane, mean))
    }

    pub(super) fn final_total(&self, sheet: &Sheet) -> Distribution<'_> {
        self.to_come(self.solver.table.locate(sheet)).plus(total_without_upper_bonus(sheet).into())
    }

    fn exact_row(&self, open: usize) -> &[Distribution<'static>] {
        self.exact[open].get_or_init(|| {
            if open == 0 {
                let upper_bonuses = &self.solver.table.row(0)[..self.solver.table.lanes(0)];
                return upper_bonuses
                    .iter()
                    .map(|bonus| Distribution::certain(*bonus as u16))
                    .collect();
            }
            dispatch!(SimdLevel::new(), simd => self.mix_row(simd, open))
        })
    }

    #[inline(always)]
    fn mix_row<S: Simd>(&self, simd: S, open: usize) -> Vec<Distribution<'static>> {
        let mut row = Vec::new();
        StepFinder::new(simd, &self.solver.table, &self.endings).walk_row(open, |steps| {
            row.extend((0..steps.used).map(|lane| self.mix(steps, lane)));
        });
        row
    }

    #[inline(always)]
    fn mix_one<S: Simd>(&self, simd: S, open: usize, lane: usize) -> Distribution<'static> {
        let table = &self.solver.table;
        let mut finder = StepFinder::new(simd, table, &self.endings);
        self.mix(finder.find(&TurnSolver::new(table, open), open, lane), 0)
    }

    #[inline(always)]
    fn mix(&self, steps: &Steps, lane: usize) -> Distribution<'static> {
        Distribution::mixed(steps.iter().flat_map(|(target, gains)| {
            let next = &self.exact_row(target.open)[target.lane_from(lane)];
            let possible = gains.iter().filter(move |gain| gain.chances[lane] > 0.0);
            possible.map(move |gain| (gain.chances[lane], gain.points.into(), next))
        }))
    }

    pub(super) fn bytes(&self) -> usize {
        let exact = self.exact.iter().filter_map(OnceLock::get).flatten();
        let exact: usize = exact.map(|one| size_of_val(one) + size_of_val(&*one.chances)).sum();
        size_of_val(&*self.exact) + exact + self.spectra.get().map_or(0, Spectra::bytes)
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
            "base": RuleSet::all().choose(random).unwrap().id(),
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
        let table = &forecast.solver.table;
        let mut errors = Vec::new();
        for &open in table.rounds_backwards()[boxes - 1].iter().step_by(STEP) {
            let lane = open % table.lanes(open);
            let exact = &forecast.exact_row(open)[lane];
            let used = forecast.to_come((open, lane));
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
        for rules in RuleSet::all().iter().chain(&houses) {
            assert!(errors(rules, 4).1 < 1e-4, "{rules:?}");
            let (mean, worst) = errors(rules, 5);
            // A wide span of totals spreads the same coefficients thin.
            let bounds = if rules.is_house() { (0.08, 0.25) } else { (0.012, 0.1) };
            assert!(mean < bounds.0 && worst < bounds.1, "{mean} {worst} {rules:?}");
        }
    }
}
