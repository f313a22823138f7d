//! How a sheet will end if it is played on for points: exactly near the end, and roughly before.

use std::{
    borrow::Cow,
    sync::{Arc, OnceLock},
};

use fearless_simd::{Level as SimdLevel, dispatch, prelude::*};

use super::{
    distribution::Distribution,
    endings::Endings,
    spectra::Spectra,
    steps::{StepFinder, Steps},
};
use crate::{
    rules::Sheet,
    strategy::{solver::Solver, value_table::total_without_upper_bonus},
};

/// With so few open boxes a distribution has spikes, which its spectrum would blur.
pub(super) const EXACT_BOXES: usize = 3;

/// Each part is worked out when it is first needed.
pub(super) struct Forecast {
    pub(super) solver: Arc<Solver>,
    pub(super) endings: Endings,
    spectra: OnceLock<Spectra>,
    /// By the set of open boxes, and then by lane.
    exact: Vec<OnceLock<Vec<Distribution<'static>>>>,
}

impl Forecast {
    pub(super) fn new(solver: Arc<Solver>) -> Self {
        let exact = solver.table.rows.iter().map(|_| OnceLock::new()).collect();
        Self { endings: Endings::new(solver.rules()), spectra: OnceLock::new(), exact, solver }
    }

    pub(super) fn spectra(&self) -> &Spectra {
        self.spectra.get_or_init(|| Spectra::new(&self.solver.table, &self.endings))
    }

    /// The points still to come in a state of the solver's table, upper bonus included.
    pub(super) fn to_come(&self, (open, lane): (usize, usize)) -> Distribution<'_> {
        if open.count_ones() as usize <= EXACT_BOXES {
            let Distribution { lowest, chances } = &self.exact_row(open)[lane];
            return Distribution { lowest: *lowest, chances: Cow::Borrowed(chances) };
        }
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
    use super::{super::distribution::WinCurve, *};
    use crate::rules::RuleSet;

    #[test]
    fn a_spectrum_gives_nearly_the_chances_of_the_exact_distribution() {
        for rules in RuleSet::all() {
            let forecast = Forecast::new(Solver::shared(rules));
            let mut errors = Vec::new();
            // With four boxes the blur is at its worst.
            for open in forecast.solver.table.rounds_backwards()[EXACT_BOXES].iter().step_by(17) {
                let exact = &forecast.exact_row(*open)[0];
                let blurred = forecast.to_come((*open, 0));
                let curves = [exact, &blurred].map(|other| WinCurve::against(&[other]));
                errors.extend((-30..30).map(|lead| {
                    (curves[0].share(lead, exact) - curves[1].share(lead, &blurred)).abs()
                }));
            }
            let mean = errors.iter().sum::<f64>() / errors.len() as f64;
            let worst = errors.into_iter().fold(0.0, f64::max);
            // `colors` has the widest span of totals, and room for fewer coefficients.
            let bounds = if rules.id() == "colors" { (0.025, 0.16) } else { (0.01, 0.13) };
            assert!(mean < bounds.0 && worst < bounds.1, "{}: {mean} {worst}", rules.id());
        }
    }
}
