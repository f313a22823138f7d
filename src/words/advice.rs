//! Moves and what they are worth, in a player's terms.

use super::{boxes, join, numbers, status};
use crate::{
    i18n::{gettext, gettext_f},
    rules::{Category, RuleSet},
    strategy::{Advice, Choice, Decision, HintAdvice, Position, Prospect},
};

const MAX_PROSPECTS: usize = 3;

/// Whether a loss shows at one decimal.
pub(crate) fn is_noticeable(loss: f64) -> bool {
    loss >= 0.05
}

/// "Keep 6, 6, 6" or "Take 25 in Full House".
pub(crate) fn choice(position: &Position, choice: Choice) -> String {
    if let Some((category, points)) = position.box_and_points(choice) {
        return take(position.sheet.rules(), category, points);
    }
    match choice.keep().map(|keep| keep.faces()).unwrap_or_default() {
        // Translators: a move, named in a hint or in the review.
        [] => gettext("Roll all five again"),
        // Translators: a move, named in a hint or in the review; {dice} is "6, 6, 6" or the like.
        faces => gettext_f("Keep {dice}", &[("dice", &status::faces(faces.iter().copied()))]),
    }
}

pub(crate) fn take(rules: &RuleSet, category: Category, points: u16) -> String {
    let name = boxes::name(rules, category);
    // Translators: a move, named on a button, in a hint or in the review.
    gettext_f("Take {points} in {box}", &[("points", &points), ("box", &name)])
}

pub(crate) fn best(hint: &HintAdvice) -> String {
    choice(&hint.position, hint.best.choice)
}

/// Where a keep is likely to lead, or where a box leaves the player.
pub(crate) fn reason(hint: &HintAdvice) -> String {
    if hint.prospects.is_empty() {
        let score = numbers::whole(hint.best.value);
        return gettext_f(
            // Translators: why the hint advises a box.
            "Leaves the best outlook: a final score of about {score}",
            &[("score", &score)],
        );
    }
    let chance = |prospect: &Prospect| {
        let rules = hint.position.sheet.rules();
        // Translators: stands for a box, in "Likely to end in Sixes 40%, a zero 12%".
        let name = prospect.category.map_or_else(|| gettext("a zero"), |id| boxes::name(rules, id));
        // Translators: a box and the chance of ending in it, as in "Sixes 40%".
        gettext_f(
            "{box} {chance}",
            &[("box", &name), ("chance", &numbers::percent(prospect.chance))],
        )
    };
    let chances = join::with_commas(hint.prospects.iter().take(MAX_PROSPECTS).map(chance));
    // Translators: where this turn may end; {boxes} is "Sixes 40%, Yahtzee 13%" or the like.
    gettext_f("Likely to end in {boxes}", &[("boxes", &chances)])
}

/// The next best moves and what each gives away, a line each.
pub(crate) fn alternatives(hint: &HintAdvice) -> Vec<String> {
    let line = |other: &Advice| {
        let (name, loss) = (choice(&hint.position, other.choice), hint.best.value - other.value);
        if !is_noticeable(loss) {
            // Translators: {move} is "Keep 6, 6" or the like, and loses nothing against the best.
            return gettext_f("{move}: just as good", &[("move", &name)]);
        }
        let values = [("move", &name as _), ("points", &numbers::decimal(loss, 1) as _)];
        // Translators: a move that is not the best. {points} always has one decimal. Little room.
        gettext_f("{move}: costs {points} points in the long run", &values)
    };
    hint.alternatives.iter().map(line).collect()
}

/// The whole hint, as it is read out.
pub(crate) fn spoken(hint: &HintAdvice) -> String {
    let headline = gettext_f("Hint: {move}", &[("move", &best(hint))]);
    join::sentences([headline, reason(hint)].into_iter().chain(alternatives(hint)))
}

/// What the coach says of a costly move.
pub(crate) fn remark(name: &str, decision: &Decision) -> String {
    let better = choice(&decision.position, decision.best);
    // Translators: {move} is "Keep 6, 6" or the like. {points} always has one decimal.
    gettext_f(
        "Better for {name}: {move}, worth {points} points more in the long run",
        &[("name", &name), ("move", &better), ("points", &numbers::decimal(decision.loss, 1))],
    )
}
