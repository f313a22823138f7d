//! What each box gets in the end if it is still open at some stage of the game, in sample games.
//!
//! A box gets more where its sheet would miss it more, so a straight line is fitted between the two.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rayon::prelude::*;

use super::{estimate::Estimate, handfuls, value_table::total_without_upper_bonus};
use crate::rules::{BoxRule, Dice, Face, Sheet};

/// A box is seldom left so long that a stage has no samples. So the stage before counts as so many.
const PRIOR_GAMES: f64 = 10.0;

#[derive(Clone, Copy)]
pub(super) struct BoxAverage {
    pub(super) mean: f64,
    pub(super) variance: f64,
}

/// Sums over the samples of one box at one stage. Each has what the box was worth, and its points.
#[derive(Clone, Copy, Default)]
struct Samples {
    count: f64,
    worth: f64,
    points: f64,
    worth_squares: f64,
    products: f64,
    points_squares: f64,
}

impl Samples {
    /// For a sheet on which the box has this `worth`: see [`Estimate::worths`].
    fn average(&self, worth: f64) -> BoxAverage {
        let usual_worth = self.worth / self.count;
        let mean = self.points / self.count;
        let covariance = self.products / self.count - usual_worth * mean;
        // The added 1 keeps the line level where all samples are worth about the same.
        let slope = covariance / (self.worth_squares / self.count - usual_worth.powi(2) + 1.0);
        BoxAverage {
            mean: (mean + slope * (worth - usual_worth)).max(mean / 4.0),
            variance: (self.points_squares / self.count - mean.powi(2) - slope * covariance)
                .max(0.0),
        }
    }

    fn add(&mut self, worth: f64, points: f64) {
        self.count += 1.0;
        self.worth += worth;
        self.points += points;
        self.worth_squares += worth.powi(2);
        self.products += worth * points;
        self.points_squares += points.powi(2);
    }

    fn as_prior(&self) -> Self {
        let factor = PRIOR_GAMES / self.count.max(1.0);
        Self {
            count: PRIOR_GAMES,
            worth: factor * self.worth,
            points: factor * self.points,
            worth_squares: factor * self.worth_squares,
            products: factor * self.products,
            points_squares: factor * self.points_squares,
        }
    }
}

/// By the number of open boxes, and then in the order of the sheet.
pub(super) struct BoxAverages(Vec<Vec<Samples>>);

impl BoxAverages {
    /// From so many games that go on from `start`. Works on the threads of the current rayon pool,
    /// and always gives the same.
    pub(super) fn new(estimate: &Estimate, start: &Sheet, games: u64) -> Self {
        let rules = start.rules();
        let games: Vec<_> =
            (0..games).into_par_iter().map(|seed| play(estimate, start, seed)).collect();
        let mut stages = Vec::new();
        let mut stage = vec![Samples::default(); rules.rounds()];
        for turn in 0..=start.open_boxes() {
            for game in &games {
                for (index, worth) in estimate.worths(&game[turn]) {
                    let points = game[start.open_boxes()].written(rules.boxes()[index].category());
                    stage[index].add(worth, points.unwrap_or_default().into());
                }
            }
            let next = stage.iter().map(Samples::as_prior).collect();
            stages.insert(0, stage);
            stage = next;
        }
        Self(stages)
    }

    /// Each open box of a sheet that the start can become.
    pub(super) fn of(&self, estimate: &Estimate, sheet: &Sheet) -> Vec<(BoxRule, BoxAverage)> {
        let samples = &self.0[sheet.open_boxes()];
        let average = |(index, worth): (usize, f64)| {
            (sheet.rules().boxes()[index], samples[index].average(worth))
        };
        estimate.worths(sheet).map(average).collect()
    }
}

/// The sheet before each turn, and after the last.
fn play(estimate: &Estimate, start: &Sheet, seed: u64) -> Vec<Sheet> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut sheets = vec![*start];
    for turn in 0..start.open_boxes() {
        sheets.push(play_turn(estimate, &sheets[turn], &mut random));
    }
    sheets
}

/// The sheet after the moves that the estimate values most.
fn play_turn(estimate: &Estimate, sheet: &Sheet, random: &mut ChaCha8Rng) -> Sheet {
    let mut keeps = estimate.keeps(sheet);
    let mut kept: &[Face] = &[];
    loop {
        let rolled = (kept.len()..sheet.rules().dice_count())
            .map(|_| Face::ALL[random.random_range(..6_usize)]);
        let dice = Dice::new(kept.iter().copied().chain(rolled));
        let scored = |category| {
            let mut after = *sheet;
            after.end_turn(category, dice, keeps.len() as u8).ok()?;
            Some((
                f64::from(total_without_upper_bonus(&after)) + f64::from(estimate.to_come(&after)),
                after,
            ))
        };
        let boxes = sheet.rules().categories().filter_map(scored);
        let (value, after) =
            boxes.max_by(|one, other| one.0.total_cmp(&other.0)).expect("a box is open");
        let Some(values) = keeps.pop() else { return after };
        let all = handfuls::keeps_of(dice).iter().map(|keep| (values[usize::from(*keep)], *keep));
        match all.max_by(|one, other| one.0.total_cmp(&other.0)) {
            Some((of_keep, keep)) if of_keep > value => kept = handfuls::faces(keep),
            _ => return after,
        }
    }
}
