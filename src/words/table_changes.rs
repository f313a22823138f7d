//! What is said as players come and go, and of turns that are taken back.

use super::{boxes, join, players, players::name_in_sentence};
use crate::{
    i18n::{gettext, gettext_f, ngettext_f, pgettext},
    rules::{Attendance, Game, Mark, Seat},
};

/// After the attendance of `seat` has changed.
pub fn attendance(game: &Game, seat: Seat) -> String {
    let name = name_in_sentence(game, seat);
    match game.attendance(seat) {
        // Translators: here and in the next three, the player may be of any gender.
        Attendance::Present => gettext_f("{name} is playing again", &[("name", &name)]),
        Attendance::StandIn(_) => gettext_f("A computer plays for {name}", &[("name", &name)]),
        Attendance::Left => has_left(&name),
    }
}

pub fn has_left(name: &str) -> String {
    gettext_f("{name} has left the game", &[("name", &name)])
}

pub fn joined(game: &Game, seat: Seat) -> String {
    gettext_f("{name} joins the game", &[("name", &name_in_sentence(game, seat))])
}

/// Of the player whose turn it is.
pub(super) fn catching_up(game: &Game) -> String {
    // Translators: a latecomer plays the rounds that they have missed.
    gettext_f("{name} is catching up", &[("name", &name_in_sentence(game, game.seat()))])
}

/// Of the player whose turn it is.
pub(super) fn retaking(game: &Game) -> String {
    gettext_f("{name} has taken a turn back", &[("name", &name_in_sentence(game, game.seat()))])
}

/// Empty unless the turn at hand was taken back after others had rolled.
pub fn retaken(game: &Game) -> String {
    if !game.is_retaking() {
        return String::new();
    }
    join::sentences([
        retaking(game),
        gettext("Others have rolled since, so this score sets no record."),
    ])
}

/// Empty unless a 0 may have been a slip.
pub(crate) fn hasty_zero(game: &Game) -> String {
    let Some((seat, category, rolls_left)) = game.hasty_zero() else { return String::new() };
    ngettext_f(
        // Translators: stands beside an Undo button. The player may be of any gender.
        "{name} took 0 in {box} with {n} roll left",
        "{name} took 0 in {box} with {n} rolls left",
        rolls_left.into(),
        &[("name", &name_in_sentence(game, seat)), ("box", &boxes::name(game.rules(), category))],
    )
}

pub fn marks(marks: &[Mark]) -> String {
    let text = |mark: &Mark| match mark {
        // Translators: marks a score sheet on which a computer has played some turns. Little room.
        Mark::Helped => pgettext("mark", "Computer helped"),
        // Translators: marks a score sheet on which a turn was played again. Little room.
        Mark::Retaken => pgettext("mark", "Redid a turn"),
    };
    join::with_dots(marks.iter().map(text))
}

/// What stands under a player's name: a computer's level, or what has become of a person.
pub fn note(game: &Game, seat: Seat) -> String {
    match (game.attendance(seat), game.setup().player(seat).level()) {
        // Translators: under the name of a player who has gone away. Very little room.
        (Attendance::Left, _) => pgettext("player", "Left early"),
        // Translators: under the name of a person for whom a computer plays. Little room.
        (Attendance::StandIn(_), _) if !game.is_over() => pgettext("player", "Away"),
        (_, Some(level)) if !players::is_called_by_level(game, seat) => {
            players::level_name(game.rules(), level)
        }
        _ => marks(game.marks(seat)),
    }
}

/// The total, with a star if it sets no record.
pub fn marked_total(game: &Game, seat: Seat) -> String {
    format!("{}{}", game.sheet(seat).total(), star(game, seat))
}

pub fn star(game: &Game, seat: Seat) -> &'static str {
    if game.marks(seat).is_empty() { "" } else { "*" }
}
