//! What a screen reader says of the game: short, and with the news first.

use super::{bonus, boxes, sentences, series, turn};
use crate::{
    i18n::{gettext, gettext_f},
    rules::{Category, Game, Seat},
};

pub(crate) fn rolled(game: &Game) -> String {
    let Some(dice) = game.dice() else { return gettext("The dice have not been rolled.") };
    let faces = turn::faces(dice.faces());
    if !game.setup().is_person(game.seat()) {
        return gettext_f(
            // Translators: read out for a computer; {dice} is "1, 6, 2, 2, 6" or the like.
            "{name} rolls {dice}",
            &[("name", &turn::name(game, game.seat())), ("dice", &faces)],
        );
    }
    let cheer = dice.all_alike().map(|_| turn::five_alike(game.sheet(game.seat()), dice));
    sentences([faces, cheer.unwrap_or_default(), turn::rolls_left(game.rolls_left().into())])
}

pub(crate) fn kept(game: &Game) -> String {
    let faces = game
        .dice()
        .into_iter()
        .flat_map(|dice| game.kept().places().map(move |place| dice.faces()[place]));
    match turn::faces(faces) {
        none if none.is_empty() => gettext("Keeping nothing"),
        // Translators: read out when dice are kept; {dice} is "6, 6" or the like.
        faces => gettext_f("Keeping {dice}", &[("dice", &faces)]),
    }
}

/// The dice as they lie, and which of them are kept.
pub(crate) fn dice(game: &Game) -> String {
    sentences([rolled(game)].into_iter().chain((game.kept().count() > 0).then(|| kept(game))))
}

pub(crate) fn scored(game: &Game, seat: Seat, category: Category) -> String {
    sentences([
        turn::scored(game, seat, category),
        total(game.sheet(seat).total().into()),
        next(game),
    ])
}

pub(crate) fn undone(game: &Game) -> String {
    // Translators: read out after Undo.
    sentences([gettext("Box taken back"), situation(game)])
}

/// For somebody who comes to the game in the middle.
pub(crate) fn situation(game: &Game) -> String {
    sentences([next(game)].into_iter().chain(game.dice().map(|_| dice(game))))
}

/// Whose turn it is, or how the game has ended.
fn next(game: &Game) -> String {
    if game.is_over() {
        return turn::outcome(game);
    }
    let round = (game.seat().index() == 0).then(|| turn::round(game));
    let alone = game.setup().players().len() == 1;
    let player =
        (!alone).then(|| gettext_f("{name}’s turn", &[("name", &turn::name(game, game.seat()))]));
    sentences(round.into_iter().chain(player))
}

/// Best first.
pub(crate) fn standings(game: &Game) -> String {
    let totals = game.ranking().into_iter().map(|seat| turn::standing(game, seat));
    let stage = if game.is_over() { turn::outcome(game) } else { turn::round(game) };
    sentences(totals.chain([stage]))
}

/// The open boxes, with what the dice would score in them, and then the filled ones.
pub(crate) fn sheet(game: &Game, seat: Seat) -> String {
    let (sheet, mut open, mut filled) = (game.sheet(seat), Vec::new(), Vec::new());
    for category in game.rules().categories() {
        let name = boxes::name(game.rules(), category);
        let with = |points: u16| {
            // Translators: a box and its points, as a screen reader says them.
            gettext_f("{box} {points}", &[("box", &name), ("points", &points)])
        };
        match (sheet.written(category), game.offer(category)) {
            (Some(points), _) => filled.push(with(points)),
            (None, Ok(points)) if game.seat() == seat => open.push(with(points)),
            (None, _) => open.push(name),
        }
    }
    // Translators: the boxes of a score sheet that are still empty.
    let open = (!open.is_empty()).then(|| gettext_f("Open: {boxes}", &[("boxes", &series(open))]));
    let filled =
        (!filled.is_empty()).then(|| gettext_f("Filled: {boxes}", &[("boxes", &series(filled))]));
    let sums = [
        bonus::progress(sheet).spoken,
        bonus::yahtzee_bonus(sheet.yahtzee_bonus()),
        total(sheet.total().into()),
    ];
    sentences(open.into_iter().chain(filled).chain(sums))
}

pub(crate) fn total(points: u32) -> String {
    gettext_f("Total: {points}", &[("points", &points)])
}
