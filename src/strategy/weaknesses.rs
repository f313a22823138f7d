//! The habits that have cost a player most.

use std::collections::BTreeMap;

use super::{Advisor, Habit, Judgement, Review, Scoreboard};
use crate::rules::{Game, Seat};

const MAX_WEAKNESSES: usize = 3;
/// Anything rarer or cheaper is no habit worth a player's time.
const MIN_TIMES: usize = 3;
const MIN_POINTS_A_GAME: f64 = 1.0;

#[derive(Debug)]
pub struct Assessment {
    pub points_lost: f64,
    /// From 0 to 1.
    pub accuracy: f64,
    pub mistakes: Vec<Judgement>,
}

pub struct Weakness {
    pub habit: Habit,
    pub(crate) points_a_game: f64,
    /// The costliest time, and the index of its game.
    pub example: (usize, Judgement),
}

impl Advisor {
    /// For a finished game whose dice were not real.
    pub(crate) fn assess(&self, game: &Game, seat: Seat) -> Assessment {
        let review = self.review(game, seat, &Scoreboard::before_each_turn(game));
        Assessment {
            points_lost: review.points_lost(),
            accuracy: review.accurate_share(),
            mistakes: review.mistakes().into_iter().cloned().collect(),
        }
    }
}

impl Review {
    /// The habit that cost most in this game.
    pub fn costliest_habit(&self) -> Option<Habit> {
        let mut costs: BTreeMap<Habit, f64> = BTreeMap::new();
        for mistake in self.judgements().filter(|judgement| !judgement.is_accurate()) {
            if let Some(habit) = mistake.habit() {
                *costs.entry(habit).or_default() += mistake.cost();
            }
        }
        costs.into_iter().max_by(|one, other| one.1.total_cmp(&other.1)).map(|(habit, _)| habit)
    }
}

impl Weakness {
    /// The habits that cost most in these games, costliest first.
    pub fn find(games: &[&Assessment]) -> Vec<Self> {
        let mut by_habit: BTreeMap<Habit, Vec<(usize, &Judgement)>> = BTreeMap::new();
        for (index, game) in games.iter().enumerate() {
            for mistake in game.mistakes.iter().filter(|mistake| mistake.points_lost() > 0.0) {
                if let Some(habit) = mistake.habit() {
                    by_habit.entry(habit).or_default().push((index, mistake));
                }
            }
        }
        let lost = |(_, mistake): &(usize, &Judgement)| mistake.points_lost();
        let weakness = |(habit, times): (Habit, Vec<(usize, &Judgement)>)| {
            let points_a_game = times.iter().map(lost).sum::<f64>() / games.len() as f64;
            let (game, worst) =
                *times.iter().max_by(|one, other| lost(one).total_cmp(&lost(other)))?;
            if times.len() < MIN_TIMES || points_a_game < MIN_POINTS_A_GAME {
                return None;
            }
            Some(Self { habit, points_a_game, example: (game, worst.clone()) })
        };
        let mut found: Vec<_> = by_habit.into_iter().filter_map(weakness).collect();
        found.sort_by(|one, other| other.points_a_game.total_cmp(&one.points_a_game));
        found.truncate(MAX_WEAKNESSES);
        found
    }
}
