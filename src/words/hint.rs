//! The hint: the best move, the reason for it, and what others would cost.

use super::{
    advice::{choice, is_noticeable},
    boxes, chances, join, numbers, status,
};
use crate::{
    i18n::{gettext, gettext_f, ngettext_f},
    rules::{DieSet, RuleSet},
    strategy::{Advice, HintAdvice, Prospect},
};

const MAX_PROSPECTS: usize = 3;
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
    let matters = rejected(hint).is_some() || chances::is_near_the_end(&hint.position);
    hint.best.share.filter(|share| matters && *share > 0.0)
}

pub fn reason(rules: &RuleSet, hint: &HintAdvice) -> String {
    match (share_to_name(hint), rejected(hint)) {
        (Some(share), Some(other)) => against_points(rules, hint, share, other),
        (Some(share), None) => {
            let chance = chances::in_sentence(share, hint.is_exact);
            let wins = gettext_f("This move wins {chance} of the time", &[("chance", &chance)]);
            join::sentences(prospects(rules, hint).into_iter().chain([wins]))
        }
        (None, _) => prospects(rules, hint).unwrap_or_else(|| {
            gettext_f(
                // Translators: why the hint advises a box.
                "Leaves the best outlook: a final score of about {score}",
                &[("score", &numbers::whole(hint.best.value))],
            )
        }),
    }
}

/// Where a keep is likely to lead.
fn prospects(rules: &RuleSet, hint: &HintAdvice) -> Option<String> {
    hint.best.choice.keep()?;
    let chance = |prospect: &Prospect| {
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
    Some(gettext_f("Likely to end in {boxes}", &[("boxes", &chances)]))
}

/// Why the best move is not `other`, which scores more.
fn against_points(rules: &RuleSet, hint: &HintAdvice, share: f64, other: Advice) -> String {
    let name = choice(rules, &hint.position, other.choice);
    let other_share = other.share.unwrap_or_default();
    let Some([chance, other_chance]) = chances::told_apart(share, other_share, hint.is_exact)
    else {
        return gettext_f(
            // Translators: {move} is "Keep 6, 6" or the like. "This move" is the one advised.
            "“{move}” scores more on average, but this move wins a little more often.",
            &[("move", &name)],
        );
    };
    let temptation = falls_short(rules, hint, other).unwrap_or_else(|| {
        // Translators: {move} is "Keep 6, 6" or the like, which the hint advises against.
        gettext_f("“{move}” scores more on average.", &[("move", &name)])
    });
    let values = [("chance", &chance as _), ("other", &other_chance as _)];
    let comparison = if other_share == 0.0 {
        // Translators: "that" is the move just named, and "this move" the one advised.
        gettext_f("That cannot win; this move wins {chance} of the time.", &values[..1])
    } else {
        // Translators: "that" is the move just named, and "this move" the one advised.
        gettext_f("That wins {other} of the time; this move wins {chance}.", &values)
    };
    join::sentences([temptation, comparison])
}

/// `None` unless the move is a box that does not take the lead, near the end.
fn falls_short(rules: &RuleSet, hint: &HintAdvice, other: Advice) -> Option<String> {
    let mut sheet = hint.position.sheet;
    let (category, points) = hint.position.box_and_points(other.choice)?;
    sheet.score(category, hint.position.dice).ok()?;
    let behind = hint.board.as_ref()?.best_opposing_total().checked_sub(sheet.total())?;
    let values = [("points", &points as _), ("box", &boxes::name(rules, category) as _)];
    chances::is_near_the_end(&hint.position).then(|| match behind {
        // Translators: the player would have as many points as the leader.
        0 => gettext_f("{points} in {box} would only draw level.", &values),
        _ => ngettext_f(
            "{points} in {box} would leave you {n} point behind.",
            "{points} in {box} would leave you {n} points behind.",
            behind.into(),
            &values,
        ),
    })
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
        [headline, reason(rules, hint)].into_iter().chain(other_moves(rules, hint, kept)),
    )
}
