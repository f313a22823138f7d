//! What is said while scores are kept for real dice.

use super::{boxes, join, narration, players::name_in_sentence, status};
use crate::{
    i18n::{gettext, gettext_f, ngettext_f, pgettext},
    rules::{Category, Consequence, Entry, Face, Game, RuleSet, Seat, Sheet},
};

/// "25", or "25 + 100" with the Yahtzee bonus.
pub fn score(rules: &RuleSet, entry: Entry) -> String {
    if entry.earns_bonus {
        return format!("{} + {}", entry.points, rules.yahtzee_bonus());
    }
    entry.points.to_string()
}

pub fn further_yahtzee(rules: &RuleSet) -> String {
    // Translators: heads the scores for five alike that earn a bonus; {box} is "Yahtzee" or its like.
    gettext_f("With another {box}", &[("box", &boxes::all_alike(rules))])
}

pub fn correction_title() -> String {
    gettext("Correct a Score")
}

/// "Full House 25".
pub fn filled_box(game: &Game, seat: Seat, category: Category) -> String {
    let points = game.sheet(seat).written(category).unwrap_or_default();
    box_and_score(game.rules(), Entry { category, points, earns_bonus: false })
}

/// "Twos 10 + 100".
fn box_and_score(rules: &RuleSet, entry: Entry) -> String {
    boxes::with_points(&boxes::name(rules, entry.category), score(rules, entry))
}

/// Above the consequences of a correction.
pub fn consequences_title(rules: &RuleSet, entry: Entry) -> String {
    // Translators: {score} is "Yahtzee 50" or the like. A list of later scores follows.
    gettext_f("With {score}, later scores can change", &[("score", &box_and_score(rules, entry))])
}

/// What a later turn had, and what there is to choose now.
pub fn reason(rules: &RuleSet, Consequence { written, options, .. }: &Consequence) -> String {
    // Translators: the points that a box has until a correction changes them.
    let was = gettext_f("Was {points}", &[("points", &score(rules, *written))]);
    let question = match options[..] {
        [_] => String::new(),
        _ if options.iter().all(|option| option.category == written.category) => {
            gettext("Were these five alike?")
        }
        // Translators: said of a score whose box a correction has taken.
        _ => gettext("Where does it belong?"),
    };
    join::with_dots([was, question])
}

/// What a later turn can become. Its box is named only if that changes.
pub fn option(rules: &RuleSet, written: Entry, option: Entry) -> String {
    if option.category == written.category {
        score(rules, option)
    } else {
        box_and_score(rules, option)
    }
}

/// "Twos 10 becomes 10 + 100". `None` if it stays.
pub fn change(rules: &RuleSet, consequence: &Consequence) -> Option<String> {
    let Consequence { written, becomes, .. } = *consequence;
    let old = box_and_score(rules, written);
    let new = option(rules, written, becomes);
    // Translators: as in "Twos 10 becomes 10 + 100".
    (written != becomes).then(|| gettext_f("{old} becomes {new}", &[("old", &old), ("new", &new)]))
}

pub fn new_total(before: &Sheet, after: &Sheet) -> String {
    let values = [("total", &after.total() as _), ("before", &before.total() as _)];
    // Translators: the total after a correction, and before it.
    gettext_f("New total: {total} (was {before})", &values)
}

pub(crate) fn apply_correction() -> String {
    // Translators: makes a correction, with all that follows from it.
    pgettext("button", "Apply Correction")
}

pub fn corrected(game: &Game, seat: Seat, category: Category) -> String {
    let name = name_in_sentence(game, seat);
    let sheet = game.sheet(seat);
    let values = [("name", &name as _), ("score", &filled_box(game, seat, category) as _)];
    // Translators: {score} is "Full House 25" or the like.
    let news = gettext_f("Corrected for {name}: {score}", &values);
    join::sentences([news, narration::total(sheet.total()), status::outcome(game)])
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
