//! What the rule sets are called. The one place that knows them by id.

use super::{join, typed};
use crate::{
    i18n::{gettext_f, pgettext},
    rules::RuleSet,
};

pub(crate) fn title(rules: &RuleSet) -> String {
    match rules.id() {
        // Translators: these name the games that people own. Kniffel has other rules than Yahtzee.
        "simple" => pgettext("rule set", "Simple Yahtzee"),
        "official" => pgettext("rule set", "Classic Yahtzee"),
        "free-joker" => pgettext("rule set", "Yahtzee with Free Joker"),
        "yatzy" => pgettext("rule set", "Scandinavian Yatzy"),
        "colors" => pgettext("rule set", "Colors, as in Tali"),
        untitled => untitled.to_owned(),
    }
}

/// What sets the rules apart, in a line.
#[cfg(feature = "gui")]
pub(crate) fn summary(rules: &RuleSet) -> String {
    use crate::i18n::gettext;

    match rules.id() {
        "simple" => gettext("Thirteen boxes, no bonuses"),
        "official" => gettext("The rules in the box: bonuses and a joker"),
        "free-joker" => gettext("Bonuses, and a joker for any open box"),
        "yatzy" => gettext("Fifteen boxes, with pairs and a bonus"),
        "colors" => gettext("Colored dice, flushes and three bonuses"),
        _ => String::new(),
    }
}

/// The name of the box for five alike.
pub(crate) fn five_alike(rules: &RuleSet) -> String {
    match rules.id() {
        "yatzy" => pgettext("box", "Yatzy"),
        "colors" => pgettext("box", "5 of a Kind"),
        // Translators: five alike. Use the word that players call out where you live.
        _ => pgettext("box", "Yahtzee"),
    }
}

pub(crate) fn parse(id: &str) -> Result<&'static RuleSet, String> {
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

#[cfg(feature = "gui")]
#[test]
fn every_rule_set_has_its_labels() {
    for rules in RuleSet::all() {
        assert!(title(rules) != rules.id() && !summary(rules).is_empty(), "{}", rules.id());
    }
}
