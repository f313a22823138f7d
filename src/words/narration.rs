//! What a screen reader says of the game: short, and with the news first.

use super::{
    bonus, boxes, head_start, join, players::name_in_sentence, saved_rolls, status, table_changes,
};
use crate::{
    i18n::{gettext, gettext_f},
    rules::{Category, Game, RuleSet, Seat, Sheet},
};

/// `order` has the places of the dice as they are shown, here and below.
pub fn rolled(game: &Game, order: &[usize]) -> String {
    let Some(dice) = game.dice() else { return gettext("The dice have not been rolled.") };
    let faces = status::faces(order.iter().map(|place| dice.faces()[*place]));
    if !game.setup().is_person(game.seat()) {
        return gettext_f(
            // Translators: read out for a computer; {dice} is "1, 6, 2, 2, 6" or the like.
            "{name} rolls {dice}",
            &[("name", &name_in_sentence(game, game.seat())), ("dice", &faces)],
        );
    }
    let cheer = dice.all_alike().map(|_| status::all_alike_cheer(game));
    join::sentences([faces, cheer.unwrap_or_default(), status::rolls_left(game)])
}

pub fn kept(game: &Game, order: &[usize]) -> String {
    let places = order.iter().copied().filter(|place| game.kept().contains(*place));
    let faces = places.filter_map(|place| Some(game.dice()?.faces()[place]));
    match status::faces(faces) {
        none if none.is_empty() => gettext("Keeping nothing"),
        // Translators: read out when dice are kept; {dice} is "6, 6" or the like.
        faces => gettext_f("Keeping {dice}", &[("dice", &faces)]),
    }
}

/// The dice, and which of them are kept.
pub fn dice(game: &Game, order: &[usize]) -> String {
    let kept = (game.kept().count() > 0).then(|| kept(game, order));
    join::sentences([rolled(game, order)].into_iter().chain(kept))
}

pub fn scored(game: &Game, seat: Seat, category: Category) -> String {
    join::sentences([
        status::scored_with_bonus(game, seat, category),
        total(game.sheet(seat).total()),
        what_is_next(game),
    ])
}

pub fn box_taken_back() -> String {
    // Translators: said after Undo.
    gettext("Box taken back")
}

pub fn undone(game: &Game, order: &[usize]) -> String {
    join::sentences([box_taken_back(), table_changes::retaken(game), situation(game, order)])
}

/// For somebody who comes to the game in the middle.
pub fn situation(game: &Game, order: &[usize]) -> String {
    join::sentences([what_is_next(game)].into_iter().chain(game.dice().map(|_| dice(game, order))))
}

/// Whose turn it is, or how the game has ended.
fn what_is_next(game: &Game) -> String {
    if game.is_over() {
        return if game.has_opponents() { standings(game) } else { status::outcome(game) };
    }
    let round = (game.remaining().next() == Some(game.seat()) || game.is_catching_up())
        .then(|| status::round(game));
    let player = game.has_opponents().then(|| status::turn(game));
    join::sentences(round.into_iter().chain(player))
}

/// Best first.
pub fn standings(game: &Game) -> String {
    let totals = game.ranking().into_iter().map(|seat| status::standing(game, seat));
    let stage = if game.is_over() { status::outcome(game) } else { status::round(game) };
    join::sentences(totals.chain([stage]))
}

/// The open boxes, with what the dice would score in them, and then the filled ones.
pub fn sheet(game: &Game, seat: Seat) -> String {
    let offer = |category| game.offer(category).ok().filter(|_| game.seat() == seat);
    let sheet = game.sheet(seat);
    join::sentences([
        boxes_and_bonuses(game.rules(), sheet, offer),
        saved_rolls::of_player(game, seat),
        total(sheet.total()),
    ])
}

pub fn boxes_and_bonuses(
    rules: &RuleSet,
    sheet: &Sheet,
    offer: impl Fn(Category) -> Option<u16>,
) -> String {
    let mut open = Vec::new();
    let mut filled = Vec::new();
    for category in rules.categories() {
        let name = boxes::name(rules, category);
        let with = |points: u16| boxes::with_points(&name, points);
        match (sheet.written(category), offer(category)) {
            (Some(points), _) => filled.push(with(points)),
            (None, Some(points)) => open.push(with(points)),
            (None, None) => open.push(name),
        }
    }
    let mut lines = Vec::new();
    if !open.is_empty() {
        // Translators: the boxes of a score sheet that are still empty.
        lines.push(gettext_f("Open: {boxes}", &[("boxes", &join::with_commas(open))]));
    }
    if !filled.is_empty() {
        lines.push(gettext_f("Filled: {boxes}", &[("boxes", &join::with_commas(filled))]));
    }
    if rules.has_subtotal() {
        lines.push(bonus::progress(sheet).spoken);
    }
    let bonuses = [bonus::yahtzee_bonus(rules, sheet), head_start::remark(sheet.head_start())];
    join::sentences(lines.into_iter().chain(bonuses))
}

pub fn total(points: u16) -> String {
    gettext_f("Total: {points}", &[("points", &points)])
}

/// What is said of another player's row on the pad: "Ben, Total: 87".
pub(crate) fn of_player(name: &str, row: &str) -> String {
    join::with_commas([name.to_owned(), row.to_owned()])
}
