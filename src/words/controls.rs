//! What the dice, the boxes, the Roll button and the standings are called, in a window and on a phone alike.

use super::{advice, boxes, join};
use crate::{
    i18n::{gettext, gettext_f, ngettext_f, pgettext},
    rules::{Category, Face, Game, RuleSet},
};

/// `place` counts from 0.
pub(crate) fn die(place: usize, face: Option<Face>) -> String {
    let number = place + 1;
    let Some(face) = face.map(Face::pips) else {
        return gettext_f("Die {number}, not rolled", &[("number", &number)]);
    };
    gettext_f("Die {number}, shows {face}", &[("number", &number), ("face", &face)])
}

/// "Not pressed" alone would not tell a listener that the die is kept.
pub fn die_description(will_roll: bool, hinted: bool, real: bool) -> String {
    let state = match (will_roll, real) {
        // Translators: describes a real die whose face is to be entered.
        (true, true) => gettext("Waits for its face"),
        (false, true) => gettext("Press to change it"),
        (true, false) => gettext("Will be rolled"),
        (false, false) => pgettext("die", "Kept"),
    };
    match (hinted, real) {
        (true, true) => gettext("The hint says to keep it"),
        (true, false) if will_roll => join::sentences([state, gettext("The hint says to keep it")]),
        _ => state,
    }
}

/// "Full House, scored 25" or "Full House, open".
pub(crate) fn written_box(rules: &RuleSet, category: Category, points: Option<u16>) -> String {
    let name = boxes::name(rules, category);
    match points {
        // Translators: a box of the score sheet that is still empty.
        None => gettext_f("{box}, open", &[("box", &name)]),
        Some(points) => gettext_f("{box}, scored {points}", &[("box", &name), ("points", &points)]),
    }
}

pub(crate) fn offered_box(rules: &RuleSet, category: Category, points: u16) -> String {
    let name = boxes::name(rules, category);
    gettext_f("{box}, would score {points}", &[("box", &name), ("points", &points)])
}

pub fn roll(real_dice: bool, dice: u32, can_roll: bool) -> String {
    if real_dice {
        // Translators: says that the real dice which are entered next are another roll.
        return pgettext("button", "Roll Again");
    }
    if !can_roll {
        return pgettext("button", "Roll");
    }
    ngettext_f("Roll {n} Die", "Roll {n} Dice", dice, &[])
}

/// Empty unless the dice are all alike and call for one box.
pub fn take_all_alike(game: &Game) -> String {
    let label = |category| Some(advice::take(game.rules(), category, game.offer(category).ok()?));
    game.box_for_all_alike().and_then(label).unwrap_or_default()
}

pub fn enter_face(face: Face) -> String {
    // Translators: a button that enters the face of a real die; {face} is 1 to 6.
    gettext_f("Enter {face}", &[("face", &face.pips())])
}

/// A player in the standings or, with a `rank`, in the final ranking.
pub fn standing(name: &str, total: u32, active: bool, rank: Option<u32>) -> String {
    let named = [("name", &name as _)];
    match rank {
        Some(rank) => ngettext_f(
            "Place {rank}: {name}, {n} point",
            "Place {rank}: {name}, {n} points",
            total,
            &[("name", &name), ("rank", &rank)],
        ),
        None if active => ngettext_f(
            "{name}, {n} point, playing now",
            "{name}, {n} points, playing now",
            total,
            &named,
        ),
        None => ngettext_f("{name}, {n} point", "{name}, {n} points", total, &named),
    }
}
