//! What the rule sets are called, and what sets each apart.

use std::collections::HashMap;

use super::{bonus, boxes, join, saved_rolls, typed};
use crate::{
    i18n::{gettext, gettext_f, ngettext_f, pgettext},
    rules::{BonusTier, BoxRule, HouseRules, Joker, RuleSet, Rules, USUAL_DICE},
};

/// Of the name of house rules, where it is shown.
const MAX_LETTERS: usize = 40;
const MAX_NAMED_BOXES: usize = 4;
/// What a person is taken to need.
const SECONDS_FOR_A_ROLL: u32 = 7;
const SECONDS_FOR_A_BOX: u32 = 4;

pub fn title(rules: &RuleSet) -> String {
    match rules.id() {
        // Translators: these name the games that people own. Kniffel has other rules than Yahtzee.
        "simple" => pgettext("rule set", "Simple Yahtzee"),
        "official" => pgettext("rule set", "Classic Yahtzee"),
        "free-joker" => pgettext("rule set", "Yahtzee with Free Joker"),
        "yatzy" => pgettext("rule set", "Scandinavian Yatzy"),
        "colors" => pgettext("rule set", "Colored Dice"),
        "kniffel" => pgettext("rule set", "Kniffel"),
        // Translators: the older dice game, with twelve boxes. It is popular in Japan and Korea.
        "yacht" => pgettext("rule set", "Yacht"),
        // Translators: the Nordic game with six dice.
        "maxi-yatzy" => pgettext("rule set", "Maxi Yatzy"),
        // Translators: each roll that a turn does not use gives a chip, which buys a roll later.
        "maxi-yatzy-chips" => pgettext("rule set", "Maxi Yatzy with Chips"),
        _ if rules.is_short_game() => pgettext("rule set", "Short Game"),
        _ => {
            let name = typed::shorten(rules.house_name(), MAX_LETTERS);
            // Translators: a family's own rules, here those that have been given no name.
            if name.is_empty() { gettext("House Rules") } else { name }
        }
    }
}

/// Numbered where they would be the same, as those of house rules are before and after a change.
pub fn distinct_titles(all: &[RuleSet]) -> Vec<String> {
    let mut counts = HashMap::new();
    let numbered = |title: String| {
        let count = counts.entry(title.clone()).or_insert(0);
        *count += 1;
        if *count == 1 { title } else { format!("{title} ({count})") }
    };
    all.iter().map(title).map(numbered).collect()
}

/// What sets a built-in rule set apart, in a line.
fn built_in_summary(rules: &RuleSet) -> String {
    match rules.id() {
        "simple" => gettext("Thirteen boxes, no bonuses"),
        // Translators: the rules that come with the game in a shop.
        "official" => gettext("The rules in the box: bonuses and a joker"),
        "free-joker" => gettext("Bonuses, and a joker for any open box"),
        "yatzy" => gettext("Fifteen boxes, with pairs and a bonus"),
        "colors" => gettext("Colored dice, flushes and three bonuses"),
        "kniffel" => gettext("The German rules: a joker scores the most"),
        "yacht" => gettext("Twelve boxes, a bonus and no joker"),
        "maxi-yatzy" => gettext("Six dice and twenty boxes"),
        "maxi-yatzy-chips" => gettext("Six dice, twenty boxes, and rolls to save"),
        _ => String::new(),
    }
}

/// The game that shops sell where `locale` is used, such as `de_AT.UTF-8`.
pub fn usual_in(locale: &str) -> Option<&'static RuleSet> {
    let mut parts = locale.split(['.', '@', ':']).next()?.split('_');
    RuleSet::find(match (parts.next()?, parts.next()) {
        (_, Some("DE" | "AT")) | ("de", _) => "kniffel",
        (_, Some("SE" | "NO" | "DK" | "FI" | "IS")) => "yatzy",
        ("sv" | "nb" | "nn" | "no" | "da" | "fi" | "is", None) => "yatzy",
        (_, Some("JP" | "KR")) | ("ja" | "ko", None) => "yacht",
        ("" | "C" | "POSIX", _) => return None,
        _ => "official",
    })
}

pub fn parse(id: &str) -> Result<&'static RuleSet, String> {
    typed::find(id, RuleSet::all(), |rules| rules.id(), title).ok_or_else(|| {
        gettext_f(
            "“{id}” is not a rule set; choose from {valid}",
            &[("id", &id), ("valid", &ids())],
        )
    })
}

pub(crate) fn ids() -> String {
    join::with_commas(RuleSet::all().iter().map(|rules| rules.id().to_owned()))
}

/// What sets any rules apart, in a line.
pub fn summary(rules: &RuleSet) -> String {
    if !rules.is_house() {
        return built_in_summary(rules);
    }
    if rules.is_short_game() {
        return gettext("Six easy boxes, for children or a few spare minutes");
    }
    let own = HouseRules::of(rules);
    // A bonus that the sheet cannot have is no change worth telling.
    let on_this_sheet = HouseRules { boxes: own.boxes.clone(), ..HouseRules::of(rules.base()) };
    let base = HouseRules::of(&on_this_sheet.into_rule_set());
    let mut parts = vec![title(own.base)];
    if own.has_own_sheet() {
        parts.extend(changes_of_sheet(rules));
    }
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
    if own.joker != rules.base().joker() {
        parts.push(gettext_f("Joker: {kind}", &[("kind", &joker_name(own.joker))]));
    }
    match (own.five_alike_is_full_house, base.five_alike_is_full_house) {
        (true, false) => parts.push(gettext("Five alike are a full house")),
        (false, true) => parts.push(gettext("Five alike are no full house")),
        _ => {}
    }
    let usual_worth = |rule: &BoxRule| own.usual_box(rule.category()).map(|usual| usual.worth);
    for rule in own.boxes.iter().filter(|rule| usual_worth(rule) != Some(rule.worth)) {
        let name = boxes::name(rules, rule.category());
        parts.push(match rule.fixed_worth() {
            Some(points) => boxes::with_points(&name, points),
            None => gettext_f(
                // Translators: {worth} is "All dice" or the like.
                "{box}: {worth}",
                &[("box", &name), ("worth", &boxes::worth_in_short(rule.worth))],
            ),
        });
    }
    join::with_dots(parts)
}

/// The few boxes that are added or left out, or else how many there are.
fn changes_of_sheet(rules: &RuleSet) -> Vec<String> {
    let only_in = |one: &Rules, other: &Rules| -> Vec<String> {
        let own = one.categories().filter(|category| !other.has_box(*category));
        own.map(|category| boxes::name(rules, category)).collect()
    };
    let added = only_in(rules, rules.base());
    let left_out = only_in(rules.base(), rules);
    if !(1..=MAX_NAMED_BOXES).contains(&(added.len() + left_out.len())) {
        // Translators: the boxes of a score sheet.
        return vec![ngettext_f("{n} box", "{n} boxes", rules.rounds() as u32, &[])];
    }
    let mut parts = Vec::new();
    if !added.is_empty() {
        // Translators: here and in the next, {boxes} is "One Pair and Two Pairs" or the like.
        parts.push(gettext_f("With {boxes}", &[("boxes", &join::with_and(added))]));
    }
    if !left_out.is_empty() {
        parts.push(gettext_f("Without {boxes}", &[("boxes", &join::with_and(left_out))]));
    }
    parts
}

/// A rough guess, for two people.
pub fn duration(rules: &Rules) -> String {
    let turn = u32::from(rules.rolls()) * SECONDS_FOR_A_ROLL + SECONDS_FOR_A_BOX;
    let seconds = 2 * rules.rounds() as u32 * turn;
    ngettext_f(
        "About {n} minute for two players",
        "About {n} minutes for two players",
        seconds.div_ceil(60),
        &[],
    )
}

pub(crate) fn tier(tier: &BonusTier) -> String {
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
        Joker::Forced => gettext(
            "Five alike must go in their upper box. If that is filled, they can fill a full house or a straight",
        ),
        Joker::Maximum => gettext("Five alike score the most that any open box can"),
    }
}

/// How a turn begins.
pub fn rolling(rules: &Rules) -> String {
    let again = u32::from(rules.rolls()) - 1;
    if rules.dice_count() > USUAL_DICE {
        let rolling = ngettext_f(
            "Roll the six dice. Pick the ones to keep, and roll the others once more if you like.",
            "Roll the six dice. Pick the ones to keep, and roll the others up to {n} more times.",
            again,
            &[],
        );
        return join::sentences([rolling, saved_rolls::explanation(rules)]);
    }
    ngettext_f(
        "Roll the five dice. Pick the ones to keep, and roll the others once more if you like.",
        "Roll the five dice. Pick the ones to keep, and roll the others up to {n} more times.",
        again,
        &[],
    )
}

/// How a turn ends.
pub fn scoring(rules: &Rules) -> String {
    if rules.in_order() {
        return gettext(
            "After any roll, score in the first open box, with 0 if the dice do not fit.",
        );
    }
    gettext("After any roll, choose a box. Each box is filled once, with 0 if the dice do not fit.")
}

#[test]
fn every_rule_set_has_its_labels() {
    for rules in RuleSet::all() {
        assert!(
            title(rules) != "House Rules" && !built_in_summary(rules).is_empty(),
            "{}",
            rules.id()
        );
    }
}

#[test]
fn the_usual_rules_go_by_the_country_and_else_by_the_language() {
    let locales = ["de_AT.UTF-8", "en_DE", "de", "en_DK.UTF-8", "sv", "fr_FR@euro", "C.UTF-8"];
    assert_eq!(
        locales.map(|locale| usual_in(locale).map_or("", RuleSet::id)),
        ["kniffel", "kniffel", "kniffel", "yatzy", "yatzy", "official", ""]
    );
    for locale in ["ja_JP.UTF-8", "ko_KR.UTF-8", "en_JP", "ja", "ko"] {
        assert_eq!(usual_in(locale), RuleSet::find("yacht"));
    }
}

#[test]
fn the_summary_lists_what_differs() {
    let said = |json: &str| summary(&RuleSet::from_bytes(json.as_bytes()).unwrap());
    assert_eq!(said(r#"{"base": "yatzy", "rolls": 3}"#), "Scandinavian Yatzy");
    assert_eq!(
        said(r#"{"base": "kniffel", "rolls": 4, "upper_bonus": [], "points": {"yahtzee": 60}}"#),
        "Kniffel · 4 rolls a turn · No upper bonus · Yahtzee 60"
    );
    assert_eq!(
        said(
            r#"{"base": "yacht", "boxes": ["one-pair", "chance"], "points": {"one-pair": "sum"}}"#
        ),
        "Yacht · 2 boxes · One Pair: All dice"
    );
    let mut house = HouseRules::of(RuleSet::official());
    house.boxes = house.possible_boxes()[1..].to_vec();
    assert_eq!(
        summary(&house.into_rule_set()),
        "Classic Yahtzee · With One Pair and Two Pairs · Without Aces · Joker: None"
    );
}
