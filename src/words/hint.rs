//! The hint: the best move, the reason for it, and what others would cost.

use super::{
    advice::{choice, is_noticeable},
    chances, join, numbers, reasons, status,
};
use crate::{
    i18n::{gettext, gettext_f},
    rules::{DieSet, RuleSet},
    strategy::{Advice, Choice, HintAdvice},
};

pub fn best(rules: &RuleSet, hint: &HintAdvice) -> String {
    choice(rules, &hint.position, hint.best.choice)
}

/// Why the best move beats the player's `own`, or else the most tempting one.
pub fn reason(rules: &RuleSet, hint: &HintAdvice, own: Option<Choice>) -> String {
    reasons::sentences(rules, hint, &hint.reason(own))
}

/// The best move's share of the win, where that says more than points do.
fn share_to_name(hint: &HintAdvice) -> Option<f64> {
    let gives_points_up =
        hint.for_points().is_some_and(|other| is_noticeable(other.value - hint.best.value));
    let matters = gives_points_up || hint.position.is_near_the_end();
    hint.best.share.filter(|share| matters && *share > 0.0)
}

/// What the dice that the player has `kept` are worth; empty if they are no move.
pub fn chosen(hint: &HintAdvice, kept: DieSet) -> String {
    let Some(own) = hint.chosen(kept) else { return String::new() };
    let faces = own.choice.keep().map(|keep| status::faces(keep.faces().iter().copied()));
    // Translators: the dice that the player has kept, as in "Your choice (6, 6): just as good".
    let name = gettext_f("Your choice ({dice})", &[("dice", &faces.unwrap_or_default())]);
    price(hint, &name, own)
}

/// So many of the next best moves, each with what it gives away.
pub fn other_moves(rules: &RuleSet, hint: &HintAdvice, count: usize) -> Vec<String> {
    let line = |other: Advice| price(hint, &choice(rules, &hint.position, other.choice), other);
    hint.alternatives(count).into_iter().map(line).collect()
}

fn price(hint: &HintAdvice, name: &str, other: Advice) -> String {
    let name = ("move", &name as _);
    if other == hint.best {
        // Translators: {move} is "Your choice (6, 6)" or the like.
        return gettext_f("{move}: the best move", &[name]);
    }
    let loss = hint.best.value - other.value;
    let shares = share_to_name(hint).zip(other.share);
    match shares.and_then(|(best, own)| chances::told_apart(best, own, hint.is_exact)) {
        // Translators: {move} is "Keep 6, 6" or the like. Little room.
        Some(_) if other.share == Some(0.0) => gettext_f("{move}: cannot win", &[name]),
        Some([_, chance]) => {
            // Translators: {move} is "Keep 6, 6" or the like. Little room.
            gettext_f("{move}: wins {chance} of the time", &[name, ("chance", &chance)])
        }
        None if is_noticeable(loss) => {
            let values = [name, ("points", &numbers::decimal(loss, 1))];
            // Translators: a move that is not the best. {points} always has one decimal. Little room.
            gettext_f("{move}: costs {points} points in the long run", &values)
        }
        // Translators: {move} is "Keep 6, 6" or the like. Little room.
        None if is_noticeable(-loss) => gettext_f("{move}: wins a little less often", &[name]),
        // Translators: {move} is "Keep 6, 6" or the like, and loses nothing against the best.
        None => gettext_f("{move}: just as good", &[name]),
    }
}

/// The whole hint, as it is read out.
pub fn spoken(rules: &RuleSet, hint: &HintAdvice, own: Option<Choice>) -> String {
    let headline = gettext_f("Hint: {move}", &[("move", &best(rules, hint))]);
    // Translators: read out after a hint to choose a box. Down is the arrow key.
    let way = hint.best.choice.keep().is_none().then(|| gettext("Down goes to that box"));
    join::sentences([headline, reason(rules, hint, own), way.unwrap_or_default()])
}

pub fn hidden() -> String {
    gettext("Hint hidden")
}
