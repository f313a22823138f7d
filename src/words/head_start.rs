//! The points that a player begins with, in words.

use super::players::{in_sentence, name_in_sentence};
use crate::{
    i18n::{gettext, gettext_f, pgettext},
    rules::{Game, MAX_HEAD_START, Seat},
};

/// The row of the pad.
pub fn title() -> String {
    // Translators: extra points that a player, often a child, is given. Room for about 14 letters.
    pgettext("sheet", "Head Start")
}

pub fn give() -> String {
    // Translators: a small button under a player's name.
    gettext("Give Head Start")
}

pub fn title_for(name: &str) -> String {
    gettext_f("Head Start for {name}", &[("name", &in_sentence(name.to_owned()))])
}

pub fn spoken(points: u16) -> String {
    // Translators: little room.
    gettext_f("Head start: {points}", &[("points", &points)])
}

/// Empty if there is none.
pub fn remark(points: u16) -> String {
    if points == 0 { String::new() } else { spoken(points) }
}

/// After that of `seat` has changed.
pub fn changed(game: &Game, seat: Seat) -> String {
    let name = name_in_sentence(game, seat);
    match game.sheet(seat).head_start() {
        0 => gettext_f("{name} has no head start", &[("name", &name)]),
        points => gettext_f(
            "{name} has a head start of {points}",
            &[("name", &name), ("points", &points)],
        ),
    }
}

pub fn explanation() -> String {
    gettext_f(
        // Translators: explains a head start.
        "Extra points on the sheet, up to {most}. They count toward winning, but not toward high scores.",
        &[("most", &MAX_HEAD_START)],
    )
}
