//! How house rules differ from the rule set that they start from.

use super::{bonus, boxes, join, rule_sets};
use crate::{
    i18n::{gettext, gettext_f, ngettext_f, pgettext},
    rules::{BonusTier, HouseRules, Joker, RuleSet},
};

/// What sets any rules apart, in a line.
pub fn summary(rules: &'static RuleSet) -> String {
    if rules.house_name().is_none() {
        return rule_sets::summary(rules);
    }
    let (own, base) = (HouseRules::of(rules), HouseRules::of(rules.base()));
    let mut parts = vec![rule_sets::title(own.base)];
    if own.rolls != base.rolls {
        parts.push(ngettext_f("{n} roll a turn", "{n} rolls a turn", own.rolls.into(), &[]));
    }
    if own.in_order {
        parts.push(gettext("Boxes in order"));
    }
    if own.upper_bonus != base.upper_bonus {
        parts.extend(own.upper_bonus.is_empty().then(|| gettext("No upper bonus")));
        parts.extend(own.upper_bonus.iter().map(tier));
    }
    if own.yahtzee_bonus != base.yahtzee_bonus {
        parts.push(bonus::yahtzee_bonus_spoken(rules, own.yahtzee_bonus));
    }
    if own.joker != base.joker {
        parts.push(gettext_f("Joker: {kind}", &[("kind", &joker_name(own.joker))]));
    }
    match (own.five_alike_is_full_house, base.five_alike_is_full_house) {
        (true, false) => parts.push(gettext("Five alike are a full house")),
        (false, true) => parts.push(gettext("Five alike are no full house")),
        _ => {}
    }
    for (category, points) in own.points.iter().filter(|(id, points)| base.points[id] != **points) {
        let name = boxes::name(rules, *category);
        parts.push(gettext_f("{box} {points}", &[("box", &name), ("points", points)]));
    }
    join::with_dots(parts)
}

pub fn tier(tier: &BonusTier) -> String {
    // Translators: as in "Bonus of 35 from 63", where 63 is the sum of the upper boxes.
    gettext_f(
        "Bonus of {points} from {goal}",
        &[("points", &tier.points), ("goal", &tier.subtotal)],
    )
}

/// What a tier's two numbers are called. An only tier has no `number`.
pub fn tier_titles(number: Option<u32>) -> [String; 2] {
    // Translators: what the upper boxes must add up to for a bonus, and the bonus itself.
    let titles = [gettext("Sum needed"), gettext("Bonus points")];
    titles.map(|title| number.map_or(title.clone(), |number| format!("{title} ({number})")))
}

pub fn joker_name(joker: Joker) -> String {
    match joker {
        // Translators: kinds of joker. Little room. Free goes in any box, Forced where the rules say.
        Joker::None => pgettext("joker", "None"),
        Joker::Free => pgettext("joker", "Free"),
        Joker::Forced => pgettext("joker", "Forced"),
        // Translators: a joker that scores the most that its box can.
        Joker::Maximum => pgettext("joker", "Top score"),
    }
}

/// What a joker does, in a line.
pub fn joker_summary(joker: Joker) -> String {
    match joker {
        Joker::None => gettext("Five alike score like any other roll"),
        Joker::Free => gettext("Five alike can fill a full house or a straight"),
        // Translators: "Free" is the kind of joker of that name.
        Joker::Forced => gettext("The same as Free, but their own upper box comes first"),
        Joker::Maximum => gettext("Five alike score the most that any open box can"),
    }
}

#[test]
fn the_summary_lists_what_differs() {
    let said = |json: &str| summary(RuleSet::from_bytes(json.as_bytes()).unwrap());
    assert_eq!(said(r#"{"base": "yatzy", "rolls": 3}"#), "Scandinavian Yatzy");
    assert_eq!(
        said(r#"{"base": "kniffel", "rolls": 4, "upper_bonus": [], "points": {"yahtzee": 60}}"#),
        "Kniffel · 4 rolls a turn · No upper bonus · Yahtzee 60"
    );
}
