//! Where a game stands, in a line.

use super::{boxes, join, players::name_in_sentence};
use crate::{
    i18n::{gettext, gettext_f, ngettext_f},
    rules::{Category, Dice, Face, Forced, Game, Seat, Sheet},
};

pub fn round(game: &Game) -> String {
    let values = [("round", &(game.round() + 1) as _), ("rounds", &game.rules().rounds() as _)];
    gettext_f("Round {round} of {rounds}", &values)
}

/// Empty for a game whose seed was drawn at random.
pub fn dice_mark(chosen_dice: bool, real_dice: bool) -> String {
    if real_dice {
        return gettext("Real dice");
    }
    // Translators: marks a game that was started with --seed, whose dice can be known beforehand.
    if chosen_dice { gettext("Chosen dice") } else { String::new() }
}

/// "Ada, 87 points".
pub fn standing(game: &Game, seat: Seat) -> String {
    with_points(game, seat, game.sheet(seat).total())
}

pub fn with_points(game: &Game, seat: Seat, total: u16) -> String {
    ngettext_f(
        "{name}, {n} point",
        "{name}, {n} points",
        total.into(),
        &[("name", &name_in_sentence(game, seat))],
    )
}

/// The round and whose turn it is, as `reader` is told.
fn round_and_turn(game: &Game, reader: Seat) -> String {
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

/// "Ada’s turn".
pub fn turn(game: &Game) -> String {
    gettext_f("{name}’s turn", &[("name", &name_in_sentence(game, game.seat()))])
}

/// The large line over the dice.
pub fn headline(game: &Game) -> String {
    if shows_five_alike(game) {
        cheer(game.sheet(game.seat()))
    } else if game.setup().players().len() == 1 {
        round(game)
    } else {
        turn(game)
    }
}

/// The same as [`prompt`], unless `typing` says what `reader` is to do about real dice.
pub fn prompt_or(typing: String, game: &Game, reader: Seat) -> String {
    if reader == game.seat() && !typing.is_empty() { typing } else { prompt(game, reader) }
}

/// What has just been scored, or else what `reader` can do next. It stands under the headline.
fn prompt(game: &Game, reader: Seat) -> String {
    let is_person = game.setup().is_person(game.seat());
    match (game.dice(), game.latest_box()) {
        _ if game.is_over() => String::new(),
        (Some(dice), _) if is_person && game.seat() == reader => {
            if shows_five_alike(game) {
                forced_place(game.sheet(reader), dice)
            } else if game.setup().has_real_dice() {
                gettext("Choose a box, or press a die to change it")
            } else if game.rolls_left() > 0 {
                gettext("Pick dice to keep, or choose a box")
            } else {
                gettext("Choose a box")
            }
        }
        (None, Some((seat, category))) => scored_with_bonus(game, seat, category),
        _ if !is_person && game.seat() == reader => gettext("This computer plays by itself"),
        _ if !game.setup().is_person(reader) => String::new(),
        _ if !is_person => gettext("Click or press a key to skip ahead"),
        _ if game.seat() != reader => gettext("Waiting for your turn"),
        _ if game.setup().has_real_dice() => gettext("Enter your dice, or just choose a box"),
        _ => gettext("Roll to start your turn"),
    }
}

/// The headline, the round and the prompt, as they are read out.
pub fn spoken(game: &Game, reader: Seat) -> String {
    let cheer = if shows_five_alike(game) { headline(game) } else { String::new() };
    join::sentences([round_and_turn(game, reader), cheer, prompt(game, reader)])
}

/// For the latest box, which may have earned the bonus.
pub fn scored_with_bonus(game: &Game, seat: Seat, category: Category) -> String {
    let bonus = match bonus_just_earned(game) {
        0 => String::new(),
        points => gettext_f("A bonus of {points}!", &[("points", &points)]),
    };
    join::sentences([scored(game, seat, category), bonus])
}

/// What the latest box has added to the upper bonus, until the next roll.
pub fn bonus_just_earned(game: &Game) -> u16 {
    let Some((seat, category)) = game.latest_box() else { return 0 };
    if game.dice().is_some() || !category.is_upper() {
        return 0;
    }
    let sheet = game.sheet(seat);
    let before = sheet.upper_subtotal() - sheet.written(category).unwrap_or_default();
    // Under house rules, a higher subtotal may earn less.
    sheet.upper_bonus().saturating_sub(game.rules().upper_bonus(before))
}

fn scored(game: &Game, seat: Seat, category: Category) -> String {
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
    join::sentences([cheer(sheet), forced_place(sheet, dice)])
}

fn cheer(sheet: &Sheet) -> String {
    match sheet.next_yahtzee_bonus() {
        // Translators: the cheer for five alike; {box} is "Yahtzee" or its like.
        0 => gettext_f("{box}!", &[("box", &boxes::name(sheet.rules(), Category::Yahtzee))]),
        bonus => gettext_f("A bonus of {points}!", &[("points", &bonus)]),
    }
}

/// Empty if the dice may go anywhere.
fn forced_place(sheet: &Sheet, dice: Dice) -> String {
    match sheet.forced_place(dice) {
        Some(Forced::OwnUpperBox(own)) => {
            let name = boxes::name(sheet.rules(), own);
            gettext_f("Joker rule: these dice must go in {box}", &[("box", &name)])
        }
        Some(Forced::AnyLowerBox) => gettext("Joker rule: these dice must go in a lower box"),
        Some(Forced::ZeroInAnUpperBox) => gettext("Joker rule: take a 0 in an upper box"),
        None => String::new(),
    }
}

/// "4, 4, 1".
pub fn faces(faces: impl IntoIterator<Item = Face>) -> String {
    join::with_commas(faces.into_iter().map(|face| face.pips().to_string()))
}

/// Whether the dice of this turn are five alike.
pub fn shows_five_alike(game: &Game) -> bool {
    game.dice().is_some_and(|dice| dice.all_alike().is_some())
}

pub fn rolls_left(count: u32) -> String {
    if count == 0 {
        return gettext("No rolls left");
    }
    ngettext_f("{n} roll left", "{n} rolls left", count, &[])
}

/// Who won; empty until the game is over.
pub fn outcome(game: &Game) -> String {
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
