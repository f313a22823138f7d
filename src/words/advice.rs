//! Moves and what they are worth, in a player's terms.

use super::{boxes, chances, status};
use crate::{
    i18n::{gettext, gettext_f, ngettext_f},
    rules::{Category, RuleSet, USUAL_DICE},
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
        // Translators: this and the next are a move, named in a hint or in the review.
        [] if rules.dice_count() == USUAL_DICE => gettext("Roll all five again"),
        [] => gettext("Roll all six again"),
        // Translators: a move, named in a hint or in the review; {dice} is "6, 6, 6" or the like.
        faces => gettext_f("Keep {dice}", &[("dice", &status::faces(faces.iter().copied()))]),
    }
}

pub(crate) fn take(rules: &RuleSet, category: Category, points: u16) -> String {
    let name = boxes::name(rules, category);
    // Translators: a move, named on a button, in a hint or in the review.
    gettext_f("Take {points} in {box}", &[("points", &points), ("box", &name)])
}

/// What the coach calls the best move. `name` is `None` where only one person plays.
pub fn better(rules: &RuleSet, name: Option<&str>, judgement: &Judgement) -> String {
    let better = choice(rules, &judgement.position, judgement.best.choice);
    match name {
        // Translators: said by the coach; {move} is "Keep 6, 6" or the like. Little room.
        Some(name) => {
            gettext_f("{name}: “{move}” was better", &[("name", &name), ("move", &better)])
        }
        // Translators: said by the coach; {move} is "Keep 6, 6" or the like. Little room.
        None => gettext_f("“{move}” was better", &[("move", &better)]),
    }
}

/// What practice says of a move.
pub fn verdict(rules: &RuleSet, judgement: &Judgement) -> String {
    let played = choice(rules, &judgement.position, judgement.played.choice);
    let played = ("move", &played as _);
    let chances = judgement.shares().filter(|_| judgement.costs_more_chance_than_points());
    if judgement.played == judgement.best && !judgement.is_too_close_to_call {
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
    } else if judgement.points_lost().round() > 0.0 {
        ngettext_f(
            "“{move}” costs about {n} point in the long run.",
            "“{move}” costs about {n} points in the long run.",
            judgement.points_lost().round() as u32,
            &[played],
        )
    } else {
        gettext_f("“{move}” wins a little less often than the best move.", &[played])
    }
}

pub fn count_in_round(number: usize, count: usize) -> String {
    // Translators: counts the positions of a round of practice, as in "2 of 5".
    gettext_f("{number} of {count}", &[("number", &number), ("count", &count)])
}

/// The headline after a round of practice, and what follows from it.
pub fn round_result(answers: &[bool]) -> (String, String) {
    let right = answers.iter().filter(|is_right| **is_right).count();
    // Translators: the result of a round of practice, as in "4 of 5 right".
    let headline =
        gettext_f("{right} of {count} right", &[("right", &right), ("count", &answers.len())]);
    let text = if right == answers.len() {
        gettext("Every one of them. Well played!")
    } else {
        gettext("Any that you got wrong will come back, until you have them.")
    };
    (headline, text)
}
