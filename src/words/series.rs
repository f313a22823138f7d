//! What is said of several games: a series of rematches, personal bests and rivalries.

use std::cmp::Reverse;

use super::{join, players::name_in_sentence};
use crate::{
    history::statistics::Rivalry,
    i18n::{gettext_f, ngettext_f},
    rules::{Game, Seat, Series},
};

/// "Game 3 · Zoë leads 2–0". Empty in a first game.
pub(crate) fn progress(game: &Game) -> String {
    if game.series.is_empty() {
        return String::new();
    }
    // Translators: counts the games of an evening's rematches.
    let number = gettext_f("Game {number}", &[("number", &game.series.games.saturating_add(1))]);
    let lead = match by_wins(game, &game.series)[..] {
        [(_, most), (_, next), ..] if most == next => {
            // Translators: games won by the two best players, as in "1–1".
            gettext_f("Tied {wins}–{wins}", &[("wins", &most)])
        }
        [(leader, most), (_, next), ..] => gettext_f(
            // Translators: games won by the best player and by the second, as in "2–0".
            "{name} leads {most}–{next}",
            &[("name", &name_in_sentence(game, leader)), ("most", &most), ("next", &next)],
        ),
        _ => String::new(),
    };
    join::with_dots([number, lead])
}

/// Most first.
fn by_wins(game: &Game, series: &Series) -> Vec<(Seat, u32)> {
    let mut wins: Vec<_> = game.remaining().map(|seat| (seat, series.wins_of(seat))).collect();
    wins.sort_by_key(|(_, wins)| Reverse(*wins));
    wins
}

/// The wins over a game and those before it. Empty unless a rematch is over.
pub fn tally(game: &Game) -> String {
    if game.series.is_empty() || !game.is_over() {
        return String::new();
    }
    let series = game.series_so_far();
    if !game.has_opponents() {
        let scores = series.scores.iter().map(u16::to_string);
        // Translators: the totals of somebody who plays several games alone.
        return gettext_f("Scores so far: {scores}", &[("scores", &join::with_commas(scores))]);
    }
    let winners =
        by_wins(game, &series).into_iter().filter(|(_, wins)| *wins > 0).map(|(seat, wins)| {
            let name = name_in_sentence(game, seat);
            ngettext_f("{name} has {n} win", "{name} has {n} wins", wins, &[("name", &name)])
        });
    ngettext_f(
        // Translators: {wins} is "Ada has 2 wins, Ben has 1 win" or the like.
        "After {n} game: {wins}",
        "After {n} games: {wins}",
        series.games,
        &[("wins", &join::with_commas(winners))],
    )
}

pub fn personal_best(game: &Game, seat: Seat, before: u16) -> String {
    let name = name_in_sentence(game, seat);
    let points = game.sheet(seat).earned();
    gettext_f(
        "A personal best for {name}: {points}, up from {before}",
        &[("name", &name), ("points", &points), ("before", &before)],
    )
}

/// "7–3", and what that means.
pub fn rivalry(rivalry: &Rivalry) -> (String, String) {
    let won = ("won", &rivalry.won as _);
    let lost = ("lost", &rivalry.lost as _);
    let record = match rivalry.tied {
        // Translators: numbers of games against one opponent.
        0 => gettext_f("Won {won}, lost {lost}", &[won, lost]),
        tied => gettext_f("Won {won}, lost {lost}, tied {tied}", &[won, lost, ("tied", &tied)]),
    };
    let lead = (f64::from(rivalry.lead) / f64::from(rivalry.games())).round() as i32;
    let margin = match lead.unsigned_abs() {
        0 => String::new(),
        points if lead > 0 => {
            ngettext_f("{n} point ahead on average", "{n} points ahead on average", points, &[])
        }
        points => {
            ngettext_f("{n} point behind on average", "{n} points behind on average", points, &[])
        }
    };
    // Translators: games won and lost, as a result is written in sports.
    (gettext_f("{won}–{lost}", &[won, lost]), join::with_dots([record, margin]))
}
