//! The daily game, and the few lines that tell others how it went.

use super::{join, numbers, players};
use crate::{
    i18n::{gettext, gettext_f},
    rules::{Daily, Level},
    strategy::{Judgement, Review, TurnReview},
};

/// A round that lost this many points is red.
const COSTLY_ROUND: f64 = 3.0;

/// `date` is the game's day in words.
pub fn title(daily: Daily, date: String) -> String {
    join::with_dots([gettext("Daily Game"), date, marks(daily)])
}

/// Empty for a first attempt that was begun on its day.
pub fn marks(daily: Daily) -> String {
    // Translators: marks a daily game that was not played on its own day.
    let late = if daily.is_late { gettext("Played later") } else { String::new() };
    join::with_dots([late, replay_mark(daily)])
}

/// Empty for a first attempt.
pub fn replay_mark(daily: Daily) -> String {
    // Translators: marks a daily game whose player had played that day's game before.
    if daily.is_replay { gettext("Replay") } else { String::new() }
}

pub fn accuracy(review: &Review) -> String {
    // Translators: how often the player chose the best move.
    gettext_f("Accuracy: {percent}", &[("percent", &numbers::percent(review.accurate_share()))])
}

/// `levels` are the computers' scores.
pub fn spoken_result(review: &Review, levels: &[(Level, u16)]) -> String {
    let score = |(level, score): &(Level, u16)| {
        join::with_commas([players::level_name(*level), numbers::points(*score)])
    };
    let start = [accuracy(review), gettext("With the same dice, the computers score")];
    join::sentences(start.into_iter().chain(levels.iter().map(score)))
}

/// It names no die and no box, and so helps nobody who has yet to play.
pub fn result_to_share(daily: Daily, score: u16, review: &Review) -> String {
    let lines = [
        join::with_dots([format!("Fivefold {}", daily.day), marks(daily)]),
        join::with_dots([numbers::points(score), accuracy(review)]),
        review.turns.iter().map(square).collect(),
    ];
    lines.join("\n")
}

fn square(turn: &TurnReview) -> char {
    if turn.judgements().all(Judgement::is_accurate) {
        '🟩'
    } else if turn.points_lost() < COSTLY_ROUND {
        '🟨'
    } else {
        '🟥'
    }
}
