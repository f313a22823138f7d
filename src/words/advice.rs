//! Moves and what they are worth, in a player's terms.

use super::{boxes, chances, numbers, status};
use crate::{
    i18n::{gettext, gettext_f},
    rules::{Category, RuleSet},
    strategy::{Choice, Judgement, Position},
};

/// Whether a loss shows at one decimal.
pub fn is_noticeable(loss: f64) -> bool {
    loss >= 0.05
}

/// "Keep 6, 6, 6" or "Take 25 in Full House".
pub fn choice(rules: &RuleSet, position: &Position, choice: Choice) -> String {
    if let Some((category, points)) = position.box_and_points(choice) {
        return take(rules, category, points);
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

/// What the coach says of a move that gave away points.
pub fn remark_on_points(rules: &RuleSet, name: &str, judgement: &Judgement) -> String {
    let better = choice(rules, &judgement.position, judgement.best.choice);
    let points = numbers::decimal(judgement.points_lost(), 1);
    // Translators: {move} is "Keep 6, 6" or the like. {points} always has one decimal.
    gettext_f(
        "Better for {name}: {move}, worth {points} points more in the long run",
        &[("name", &name), ("move", &better), ("points", &points)],
    )
}

/// What the coach says of a move that lowered the chance to win, if that shows.
pub fn remark_on_chance(rules: &RuleSet, name: &str, judgement: &Judgement) -> Option<String> {
    let better = choice(rules, &judgement.position, judgement.best.choice);
    let (best, played) = judgement.shares()?;
    let [chance, other] = chances::told_apart(best, played, judgement.is_exact)?;
    // Translators: {move} is "Keep 6, 6" or the like, and {chance} "57%" or "about 57%".
    Some(gettext_f(
        "Better for {name}: {move}, which wins {chance} of the time instead of {other}",
        &[("name", &name), ("move", &better), ("chance", &chance), ("other", &other)],
    ))
}

/// What practice says of a move.
pub fn verdict(rules: &RuleSet, judgement: &Judgement) -> String {
    let played = choice(rules, &judgement.position, judgement.played.choice);
    let played = ("move", &played as _);
    let chances = judgement.shares().filter(|_| judgement.costs_more_chance_than_points());
    if judgement.played == judgement.best {
        // Translators: praise; {move} is "Keep 6, 6" or the like.
        gettext_f("Right! “{move}” is the best move.", &[played])
    } else if judgement.is_accurate() {
        gettext_f("Right! “{move}” is very nearly as good as the best move.", &[played])
    } else if let Some([best, chance]) =
        chances.and_then(|(best, own)| chances::told_apart(best, own, judgement.is_exact))
    {
        gettext_f(
            // Translators: {chance} and {best} are "57%" or "about 57%".
            "“{move}” wins {chance} of the time, and the best move {best}.",
            &[played, ("chance", &chance), ("best", &best)],
        )
    } else if is_noticeable(judgement.points_lost()) {
        let points = numbers::decimal(judgement.points_lost(), 1);
        // Translators: {points} always has one decimal.
        gettext_f("“{move}” costs {points} points in the long run.", &[played, ("points", &points)])
    } else {
        gettext_f("“{move}” wins a little less often than the best move.", &[played])
    }
}
