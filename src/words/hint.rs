//! The hint: the best move, the reason for it, and what others would cost.

use super::{
    advice::{choice, is_noticeable},
    chances, join, numbers, reasons, status,
};
use crate::{
    i18n::gettext_f,
    rules::{DieSet, RuleSet},
    strategy::{Advice, HintAdvice},
};

/// With the player's own choice and any move in the reason among them, so that the card fits and
/// keeps its height as dice are kept.
const OTHER_MOVES: usize = 2;

pub fn best(rules: &RuleSet, hint: &HintAdvice) -> String {
    choice(rules, &hint.position, hint.best.choice)
}

/// The move that scores most, if the hint advises against it for the sake of winning.
fn rejected(hint: &HintAdvice) -> Option<Advice> {
    hint.for_points().filter(|other| is_noticeable(other.value - hint.best.value))
}

/// The best move's share of the win, where that says more than points do.
fn share_to_name(hint: &HintAdvice) -> Option<f64> {
    let matters = rejected(hint).is_some() || hint.position.is_near_the_end();
    hint.best.share.filter(|share| matters && *share > 0.0)
}

/// Why the best move beats the dice that are `kept`, or else the most tempting move.
pub fn reason(rules: &RuleSet, hint: &HintAdvice, kept: DieSet) -> String {
    let own = hint.chosen(kept).map(|advice| advice.choice);
    reasons::sentences(rules, hint, &hint.reason(own))
}

/// What the dice that the player has `kept` are worth; empty if they are no move.
pub fn chosen(hint: &HintAdvice, kept: DieSet) -> String {
    let Some(own) = hint.chosen(kept) else { return String::new() };
    let faces = own.choice.keep().map(|keep| status::faces(keep.faces().iter().copied()));
    // Translators: the dice that the player has kept, as in "Your choice (6, 6): just as good".
    let name = gettext_f("Your choice ({dice})", &[("dice", &faces.unwrap_or_default())]);
    price(hint, &name, own)
}

/// The player's own choice and the next best moves, with what each gives away, a line each.
pub fn other_moves(rules: &RuleSet, hint: &HintAdvice, kept: DieSet) -> Vec<String> {
    let own = hint.chosen(kept);
    let named: Vec<_> = own.into_iter().chain(rejected(hint)).collect();
    let others = hint.alternatives(OTHER_MOVES - named.len(), &named);
    let line = |other: Advice| price(hint, &choice(rules, &hint.position, other.choice), other);
    own.map(|_| chosen(hint, kept)).into_iter().chain(others.into_iter().map(line)).collect()
}

fn price(hint: &HintAdvice, name: &str, other: Advice) -> String {
    let name = ("move", &name as _);
    let loss = hint.best.value - other.value;
    let shares = share_to_name(hint).zip(other.share);
    match shares.and_then(|(best, own)| chances::told_apart(best, own, hint.is_exact)) {
        // Translators: {move} is "Your choice (6, 6)" or the like.
        _ if other == hint.best => gettext_f("{move}: the best move", &[name]),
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
pub fn spoken(rules: &RuleSet, hint: &HintAdvice, kept: DieSet) -> String {
    let headline = gettext_f("Hint: {move}", &[("move", &best(rules, hint))]);
    join::sentences(
        [headline, reason(rules, hint, kept)].into_iter().chain(other_moves(rules, hint, kept)),
    )
}
