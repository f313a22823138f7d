//! Rolls that a turn does not use, and that are kept as chips for later ones.

use crate::{
    i18n::{gettext, ngettext_f},
    rules::{Game, Rules, Seat},
};

pub fn title() -> String {
    // Translators: in Maxi Yatzy, each roll that a turn does not use gives a chip, which buys a roll in a later turn.
    gettext("Chips")
}

pub fn count(chips: u8) -> String {
    // Translators: saved rolls in Maxi Yatzy. Very little room.
    ngettext_f("{n} chip", "{n} chips", chips.into(), &[])
}

/// Empty unless the player can have any.
pub fn of_player(game: &Game, seat: Seat) -> String {
    let can_have_any =
        game.rules().saves_rolls() && game.sheet(seat).open_boxes() > 0 && !game.has_left(seat);
    if can_have_any { count(game.saved_rolls(seat)) } else { String::new() }
}

/// Empty for none.
pub(super) fn just_earned(chips: u8) -> String {
    match chips {
        0 => String::new(),
        // Translators: said after a turn that has left rolls unused.
        _ => ngettext_f("{n} chip saved", "{n} chips saved", chips.into(), &[]),
    }
}

/// A paragraph for How to Play. Empty under other rules.
pub fn explanation(rules: &Rules) -> String {
    if !rules.saves_rolls() {
        return String::new();
    }
    gettext(
        "Each roll that you do not use becomes a chip. Once a later turn’s own rolls are gone, each chip buys one more.",
    )
}

/// Stands under figures that are not exact.
pub fn estimate_note() -> String {
    gettext("With chips, the figures for the first turns of a game are estimates.")
}
