//! Where a game stands, in a line.

use super::{boxes, join, players::name_in_sentence, saved_rolls, table_changes};
use crate::{
    i18n::{gettext, gettext_f, ngettext_f},
    rules::{Attendance, Category, DiceSource, Face, Forced, Game, Seat, USUAL_DICE},
};

pub fn round(game: &Game) -> String {
    let values = [("round", &(game.round() + 1) as _), ("rounds", &game.rules().rounds() as _)];
    gettext_f("Round {round} of {rounds}", &values)
}

/// Empty for dice that need no remark.
pub fn dice_mark(source: DiceSource) -> String {
    match source {
        DiceSource::Real => gettext("Real dice"),
        // Translators: marks a game that was started with --seed, whose dice can be known beforehand.
        DiceSource::Chosen => gettext("Chosen dice"),
        DiceSource::Random | DiceSource::Daily(_) => String::new(),
    }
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
    let round = game.round() + 1;
    let rounds = game.rules().rounds();
    if game.is_over() {
        String::new()
    } else if game.seat() == reader && game.is_person(reader) {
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
pub(crate) fn headline(game: &Game) -> String {
    if game.shows_all_alike() {
        cheer(game)
    } else if !game.has_opponents() {
        round(game)
    } else {
        turn(game)
    }
}

/// What has just been scored, or else what `reader` can do next. It stands under the headline.
pub fn prompt(game: &Game, reader: Seat) -> String {
    let is_person = game.is_person(game.seat());
    match (game.dice(), game.latest_box()) {
        _ if game.is_over() => String::new(),
        _ if game.attendance(reader) != Attendance::Present => {
            table_changes::attendance(game, reader)
        }
        _ if game.is_retaking() && game.seat() != reader => table_changes::retaking(game),
        (None, _)
            if game.is_catching_up()
                && game.latest_box().is_none_or(|(seat, _)| seat != game.seat()) =>
        {
            table_changes::catching_up(game)
        }
        (Some(_), _) if is_person && game.seat() == reader => {
            let forced = forced_place(game);
            if game.box_for_all_alike().is_some() || !forced.is_empty() {
                forced
            } else if game.setup().has_real_dice() {
                gettext("Choose a box, or press a die to change it")
            } else if game.spends_saved_roll() {
                gettext("Choose a box, or spend a chip on another roll")
            } else if game.rolls_left() > 0 {
                gettext("Pick dice to keep, or choose a box")
            } else {
                gettext("Choose a box")
            }
        }
        (None, Some((seat, category))) => scored_with_bonus(game, seat, category),
        _ if !is_person && game.seat() == reader => gettext("This computer plays by itself"),
        _ if !game.is_person(reader) => String::new(),
        _ if !is_person => gettext("Click or press a key to skip ahead"),
        _ if game.seat() != reader => gettext("Waiting for your turn"),
        _ if game.setup().has_real_dice() => gettext("Enter your dice, or just choose a box"),
        _ => gettext("Roll to start your turn"),
    }
}

/// The headline, the round and the prompt, as they are read out.
pub fn spoken(game: &Game, reader: Seat) -> String {
    // These words have the focus while a computer plays, and any change would cut the news short.
    if game.is_computers_turn() && game.is_person(reader) {
        return round_and_turn(game, reader);
    }
    let cheer = if game.shows_all_alike() { headline(game) } else { String::new() };
    join::sentences([round_and_turn(game, reader), cheer, prompt(game, reader)])
}

/// Says what the latest box scored, with any bonus and chips that it earned.
pub(crate) fn scored_with_bonus(game: &Game, seat: Seat, category: Category) -> String {
    let bonus = match game.bonus_just_earned() {
        0 => String::new(),
        points => gettext_f("A bonus of {points}!", &[("points", &points)]),
    };
    join::sentences([
        scored(game, seat, category),
        bonus,
        saved_rolls::just_earned(game.rolls_just_saved()),
    ])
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

pub(super) fn all_alike_cheer(game: &Game) -> String {
    join::sentences([cheer(game), forced_place(game)])
}

fn cheer(game: &Game) -> String {
    match game.sheet(game.seat()).next_yahtzee_bonus() {
        0 if !game.rules().has_box(Category::Yahtzee) => match game.rules().dice_count() {
            // Translators: this and the next are the cheer on a sheet that has no box for them.
            USUAL_DICE => gettext("Five alike!"),
            _ => gettext("Six alike!"),
        },
        // Translators: the cheer for five alike; {box} is "Yahtzee" or its like.
        0 => gettext_f("{box}!", &[("box", &boxes::name(game.rules(), Category::Yahtzee))]),
        bonus => gettext_f("A bonus of {points}!", &[("points", &bonus)]),
    }
}

/// Empty if the dice may go anywhere.
fn forced_place(game: &Game) -> String {
    match game.dice().and_then(|dice| game.sheet(game.seat()).forced_place(dice)) {
        Some(Forced::OwnUpperBox(own)) => {
            let name = boxes::name(game.rules(), own);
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

/// "2 rolls left", and any chips.
pub fn rolls_left(game: &Game) -> String {
    let chips = game.saved_rolls(game.seat());
    let own = match game.own_rolls_left() {
        0 => gettext("No rolls left"),
        count => ngettext_f("{n} roll left", "{n} rolls left", count.into(), &[]),
    };
    join::with_commas([own].into_iter().chain((chips > 0).then(|| saved_rolls::count(chips))))
}

/// Who won; empty until the game is over.
pub fn outcome(game: &Game) -> String {
    let winners: Vec<_> = game.winners().collect();
    match winners[..] {
        [] => String::new(),
        [alone] if !game.has_opponents() => ngettext_f(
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

/// For a person who has not won; otherwise empty.
pub fn consolation(game: &Game, seat: Seat) -> String {
    let Some(winner) = game.winners().next() else { return String::new() };
    if game.has_won(seat) || game.has_left(seat) || !game.setup().is_person(seat) {
        return String::new();
    }
    let gap = game.sheet(winner).total() - game.sheet(seat).total();
    ngettext_f(
        // Translators: for a player who has not won, of any gender.
        "Good game, {name}: {n} point short",
        "Good game, {name}: {n} points short",
        gap.into(),
        &[("name", &name_in_sentence(game, seat))],
    )
}
