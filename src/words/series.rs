//! What is said of several games: a series of rematches, personal bests and rivalries.

use std::{cmp::Reverse, rc::Rc};

use super::{join, players::name_in_sentence};
use crate::{
    history::statistics::Rivalry,
    i18n::{gettext_f, ngettext_f},
    rules::{Game, Seat},
};

/// The wins over a game and its rematches, oldest first. Empty until there has been a rematch.
pub fn tally(games: &[Rc<Game>]) -> String {
    let [first, _, ..] = games else { return String::new() };
    if first.setup().players().len() == 1 {
        let scores = games.iter().map(|game| game.sheet(game.seat()).total().to_string());
        return gettext_f("Scores so far: {scores}", &[("scores", &join::with_commas(scores))]);
    }
    let wins_of = |name: &str| {
        let winners = games.iter().flat_map(|game| game.winners().map(move |seat| (game, seat)));
        winners.filter(|(game, seat)| name_in_sentence(game, *seat) == name).count() as u32
    };
    let names = first.setup().seats().map(|seat| name_in_sentence(first, seat));
    let mut wins: Vec<_> = names.map(|name| (wins_of(&name), name)).collect();
    wins.sort_by_key(|(wins, _)| Reverse(*wins));
    let winners = wins.into_iter().filter(|(wins, _)| *wins > 0).map(|(wins, name)| {
        ngettext_f("{name} has {n} win", "{name} has {n} wins", wins, &[("name", &name)])
    });
    ngettext_f(
        // Translators: {wins} is "Ada has 2 wins, Ben has 1 win" or the like.
        "After {n} game: {wins}",
        "After {n} games: {wins}",
        games.len() as u32,
        &[("wins", &join::with_commas(winners))],
    )
}

pub fn personal_best(game: &Game, seat: Seat, before: u16) -> String {
    let name = name_in_sentence(game, seat);
    let points = game.sheet(seat).total();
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
