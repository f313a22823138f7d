//! Where a game stands, in a line.

use super::{boxes, join, players::name_in_sentence};
use crate::{
    i18n::{gettext, gettext_f, ngettext_f},
    rules::{Category, Dice, Face, Forced, Game, Seat, Sheet},
};

pub(crate) fn round(game: &Game) -> String {
    let values = [("round", &(game.round() + 1) as _), ("rounds", &game.rules().rounds() as _)];
    gettext_f("Round {round} of {rounds}", &values)
}

/// Empty for a game whose seed was drawn at random.
pub(crate) fn dice_mark(chosen_dice: bool) -> String {
    // Translators: marks a game that was started with --seed, whose dice can be known beforehand.
    if chosen_dice { gettext("Chosen dice") } else { String::new() }
}

/// "Ada, 87 points".
pub(super) fn standing(game: &Game, seat: Seat) -> String {
    let total = game.sheet(seat).total().into();
    ngettext_f(
        "{name}, {n} point",
        "{name}, {n} points",
        total,
        &[("name", &name_in_sentence(game, seat))],
    )
}

/// The round and whose turn it is, as `reader` is told.
pub(crate) fn round_and_turn(game: &Game, reader: Seat) -> String {
    let (round, rounds) = (game.round() + 1, game.rules().rounds());
    if game.is_over() {
        String::new()
    } else if game.seat() == reader && game.setup().is_person(reader) {
        gettext_f(
            "Round {round} of {rounds} · Your turn",
            &[("round", &round), ("rounds", &rounds)],
        )
    } else {
        gettext_f(
            "Round {round} of {rounds} · {name}’s turn",
            &[
                ("round", &round),
                ("rounds", &rounds),
                ("name", &name_in_sentence(game, game.seat())),
            ],
        )
    }
}

/// What the computers have scored, or else what `reader` can do next.
pub(crate) fn prompt(game: &Game, reader: Seat) -> String {
    let news = computers_scores(game);
    if !news.is_empty() {
        news
    } else if !game.setup().is_person(reader) {
        gettext("This computer plays by itself")
    } else if game.seat() != reader {
        gettext("Waiting for your turn")
    } else if let Some(dice) = game.dice() {
        if shows_five_alike(game) {
            five_alike_cheer(game.sheet(reader), dice)
        } else if game.rolls_left() > 0 {
            gettext("Pick dice to keep, or choose a box")
        } else {
            gettext("Choose a box")
        }
    } else {
        gettext("Roll to start your turn")
    }
}

/// The boxes that computers have filled since a person last moved.
pub(crate) fn computers_scores(game: &Game) -> String {
    let turns: Vec<_> = game.turns().collect();
    let latest = turns.rsplit(|turn| game.setup().is_person(turn.seat)).next().unwrap_or_default();
    join::sentences(
        latest.iter().filter_map(|turn| Some(scored(game, turn.seat, turn.category()?))),
    )
}

pub(crate) fn scored(game: &Game, seat: Seat, category: Category) -> String {
    let points = game.sheet(seat).written(category).unwrap_or_default();
    gettext_f(
        // Translators: {box} is "Full House" or the like. Players may be of any gender.
        "{name} scores {points} in {box}",
        &[
            ("name", &name_in_sentence(game, seat)),
            ("points", &points),
            ("box", &boxes::name(game.rules(), category)),
        ],
    )
}

pub(super) fn five_alike_cheer(sheet: &Sheet, dice: Dice) -> String {
    let name = |category| boxes::name(sheet.rules(), category);
    let cheer = match sheet.next_yahtzee_bonus() {
        // Translators: the cheer for five alike; {box} is "Yahtzee" or its like.
        0 => gettext_f("{box}!", &[("box", &name(Category::Yahtzee))]),
        bonus => gettext_f("A bonus of {points}!", &[("points", &bonus)]),
    };
    let place = sheet.forced_place(dice).map(|place| match place {
        Forced::OwnUpperBox(own) => {
            gettext_f("Joker rule: these dice must go in {box}", &[("box", &name(own))])
        }
        Forced::AnyLowerBox => gettext("Joker rule: these dice must go in a lower box"),
        Forced::ZeroInAnUpperBox => gettext("Joker rule: take a 0 in an upper box"),
    });
    join::sentences([cheer, place.unwrap_or_default()])
}

/// "4, 4, 1".
pub(crate) fn faces(faces: impl IntoIterator<Item = Face>) -> String {
    join::with_commas(faces.into_iter().map(|face| face.pips().to_string()))
}

/// Whether the dice of this turn are five alike.
pub(crate) fn shows_five_alike(game: &Game) -> bool {
    game.dice().is_some_and(|dice| dice.all_alike().is_some())
}

pub(crate) fn rolls_left(count: u32) -> String {
    if count == 0 {
        return gettext("No rolls left");
    }
    ngettext_f("{n} roll left", "{n} rolls left", count, &[])
}

/// Who won; empty until the game is over.
pub(crate) fn outcome(game: &Game) -> String {
    let winners: Vec<_> = game.winners().collect();
    match winners[..] {
        [] => String::new(),
        [alone] if game.setup().players().len() == 1 => ngettext_f(
            "{name} finishes with {n} point",
            "{name} finishes with {n} points",
            game.sheet(alone).total().into(),
            &[("name", &name_in_sentence(game, alone))],
        ),
        [winner] => gettext_f("{name} wins!", &[("name", &name_in_sentence(game, winner))]),
        _ => {
            let names =
                join::with_and(winners.iter().map(|winner| name_in_sentence(game, *winner)));
            gettext_f("{names} share the win!", &[("names", &names)])
        }
    }
}
