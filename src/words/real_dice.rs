//! What is said while scores are kept for real dice.

use super::{boxes, join, narration, players::name_in_sentence, rule_sets, status};
use crate::{
    i18n::{gettext, gettext_f, ngettext_f},
    rules::{Category, Entry, Face, Game, RuleSet, Seat, Sheet},
};

/// "25", or "25 + 100" with the Yahtzee bonus.
pub(crate) fn score(sheet: &Sheet, entry: Entry) -> String {
    if entry.earns_bonus {
        return format!("{} + {}", entry.points, sheet.next_yahtzee_bonus());
    }
    entry.points.to_string()
}

pub(crate) fn further_yahtzee(rules: &RuleSet) -> String {
    // Translators: heads the scores for five alike that earn a bonus; {box} is "Yahtzee" or its like.
    gettext_f("With another {box}", &[("box", &rule_sets::five_alike(rules))])
}

pub(crate) fn correction_title() -> String {
    gettext("Correct a Score")
}

/// "Full House 25".
pub(crate) fn filled_box(sheet: &Sheet, category: Category) -> String {
    let (name, points) = (boxes::name(sheet.rules(), category), sheet.written(category));
    gettext_f("{box} {points}", &[("box", &name), ("points", &points.unwrap_or_default())])
}

/// Why a correction is refused.
pub(crate) fn later_entry(rules: &RuleSet, category: Category) -> String {
    gettext_f(
        "The later score in {box} would no longer be possible. Correct that one first.",
        &[("box", &boxes::name(rules, category))],
    )
}

pub(crate) fn corrected(game: &Game, seat: Seat, category: Category) -> String {
    let (name, sheet) = (name_in_sentence(game, seat), game.sheet(seat));
    let values = [("name", &name as _), ("score", &filled_box(sheet, category) as _)];
    // Translators: {score} is "Full House 25" or the like.
    let news = gettext_f("Corrected for {name}: {score}", &values);
    join::sentences([news, narration::total(sheet.total().into()), status::outcome(game)])
}

/// While dice are marked, and it is not yet clear what for.
pub(crate) fn correct_or_roll() -> String {
    gettext("Enter a correction, or press Roll Again")
}

pub(crate) fn faces_to_type(count: u32) -> String {
    ngettext_f("{n} die to enter", "{n} dice to enter", count, &[])
}

/// The dice that have their faces, and how many wait for one.
pub(crate) fn typed(faces: Vec<Face>, waiting: u32) -> String {
    join::sentences(
        [status::faces(faces)].into_iter().chain((waiting > 0).then(|| faces_to_type(waiting))),
    )
}
