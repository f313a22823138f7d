//! The daily game, and the few lines that tell others how it went.

use super::{join, numbers, players, status};
use crate::{
    i18n::{gettext, gettext_f, ngettext_f},
    rules::{Daily, Game, Level},
    strategy::{Judgement, Review, TurnReview},
};

/// A round that lost this many points gets the worst mark.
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

/// What the computers score with the same dice.
pub fn computers(levels: &[(Level, u16)]) -> String {
    let score = |(level, score): &(Level, u16)| {
        // Translators: a computer's level and its points, as in "Easy 165".
        gettext_f(
            "{level} {score}",
            &[("level", &players::level_name(Daily::rules(), *level)), ("score", score)],
        )
    };
    let scores = join::with_commas(levels.iter().map(score));
    // Translators: {scores} is "Easy 165, Medium 195, …", made with the same dice. Little room.
    gettext_f("Computers: {scores}", &[("scores", &scores)])
}

/// Empty for none.
pub fn streak(days: usize) -> String {
    match days {
        0 => String::new(),
        _ => ngettext_f("{n} Day in a Row", "{n} Days in a Row", days as u32, &[]),
    }
}

/// How far a day's game has come.
pub fn progress(game: Option<&Game>) -> String {
    match game {
        Some(game) if game.is_over() => numbers::points(game.sheet(game.seat()).total()),
        Some(game) => status::round(game),
        // Translators: said of a daily game.
        None => gettext("Not played"),
    }
}

/// It names no die and no box, and so helps nobody who has yet to play.
pub fn result_to_share(daily: Daily, score: u16, review: &Review) -> String {
    let lines = [
        join::with_dots([format!("Fivefold {}", daily.day), marks(daily)]),
        join::with_dots([numbers::points(score), accuracy(review)]),
        review.turns.iter().map(mark_of_round).collect(),
    ];
    lines.join("\n")
}

/// The marks differ by shape as well as by color.
fn mark_of_round(turn: &TurnReview) -> char {
    if turn.judgements().all(Judgement::is_accurate) {
        '🟩'
    } else if turn.points_lost() < COSTLY_ROUND {
        '🟡'
    } else {
        '🔻'
    }
}
