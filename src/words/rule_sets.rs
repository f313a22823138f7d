//! What the rule sets are called.

use super::{join, names, typed};
use crate::{
    i18n::{gettext, gettext_f, pgettext},
    rules::RuleSet,
};

/// Of the name of house rules, where it is shown.
const MAX_LETTERS: usize = 40;

pub fn title(rules: &RuleSet) -> String {
    match rules.id() {
        // Translators: these name the games that people own. Kniffel has other rules than Yahtzee.
        "simple" => pgettext("rule set", "Simple Yahtzee"),
        "official" => pgettext("rule set", "Classic Yahtzee"),
        "free-joker" => pgettext("rule set", "Yahtzee with Free Joker"),
        "yatzy" => pgettext("rule set", "Scandinavian Yatzy"),
        "colors" => pgettext("rule set", "Colors, as in Tali"),
        "kniffel" => pgettext("rule set", "Kniffel"),
        _ => {
            let name = names::shorten(rules.house_name().unwrap_or_default(), MAX_LETTERS);
            // Translators: a family's own rules, here those that have been given no name.
            if name.is_empty() { gettext("House Rules") } else { name }
        }
    }
}

/// Numbered where they would be the same, as those of house rules are before and after a change.
pub fn distinct_titles(all: &[&RuleSet]) -> Vec<String> {
    let mut counts = std::collections::HashMap::new();
    let numbered = |title: String| {
        let count = counts.entry(title.clone()).or_insert(0);
        *count += 1;
        if *count == 1 { title } else { format!("{title} ({count})") }
    };
    all.iter().map(|rules| title(rules)).map(numbered).collect()
}

/// What sets a built-in rule set apart, in a line.
pub(super) fn summary(rules: &RuleSet) -> String {
    match rules.id() {
        "simple" => gettext("Thirteen boxes, no bonuses"),
        // Translators: the rules that come with the game in a shop.
        "official" => gettext("The rules in the box: bonuses and a joker"),
        "free-joker" => gettext("Bonuses, and a joker for any open box"),
        "yatzy" => gettext("Fifteen boxes, with pairs and a bonus"),
        "colors" => gettext("Colored dice, flushes and three bonuses"),
        "kniffel" => gettext("The German rules: a joker scores the most"),
        _ => String::new(),
    }
}

/// The name of the box for five alike.
pub fn five_alike(rules: &RuleSet) -> String {
    match rules.base().id() {
        "yatzy" => pgettext("box", "Yatzy"),
        "colors" => pgettext("box", "5 of a Kind"),
        // Translators: five alike in Kniffel. As in the other games, unless Kniffel is sold here.
        "kniffel" => pgettext("box in Kniffel", "Yahtzee"),
        // Translators: five alike. Use the word that players call out where you live.
        _ => pgettext("box", "Yahtzee"),
    }
}

/// The game that shops sell where `locale` is used, such as `de_AT.UTF-8`.
pub fn usual_in(locale: &str) -> Option<&'static RuleSet> {
    let mut parts = locale.split(['.', '@', ':']).next()?.split('_');
    RuleSet::find(match (parts.next()?, parts.next()) {
        (_, Some("DE" | "AT")) | ("de", _) => "kniffel",
        (_, Some("SE" | "NO" | "DK" | "FI" | "IS")) => "yatzy",
        ("sv" | "nb" | "nn" | "no" | "da" | "fi" | "is", None) => "yatzy",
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

pub fn ids() -> String {
    join::with_commas(RuleSet::all().iter().map(|rules| rules.id().to_owned()))
}
#[test]
fn every_rule_set_has_its_labels() {
    for rules in RuleSet::all() {
        assert!(title(rules) != "House Rules" && !summary(rules).is_empty(), "{}", rules.id());
    }
}
#[test]
fn the_usual_rules_go_by_the_country_and_else_by_the_language() {
    let locales = ["de_AT.UTF-8", "en_DE", "de", "en_DK.UTF-8", "sv", "fr_FR@euro", "C.UTF-8"];
    assert_eq!(
        locales.map(|locale| usual_in(locale).map_or("", RuleSet::id)),
        ["kniffel", "kniffel", "kniffel", "yatzy", "yatzy", "official", ""]
    );
}
