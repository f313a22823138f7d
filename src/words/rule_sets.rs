//! What the rule sets are called. The one place that knows them by id.

use crate::{
    i18n::{gettext, gettext_f, pgettext},
    rules::RuleSet,
};

pub(crate) struct Labels {
    pub(crate) title: String,
    pub(crate) summary: String,
    /// The name of the box for five alike.
    pub(crate) five_alike: String,
}

pub(crate) fn labels(rules: &RuleSet) -> Labels {
    // Translators: five alike. Use the word that players call out where you live.
    let yahtzee = pgettext("box", "Yahtzee");
    let (title, summary, five_alike) = match rules.id() {
        "simple" => {
            (pgettext("rule set", "Simple"), gettext("Thirteen boxes, no bonuses"), yahtzee)
        }
        "official" => (
            pgettext("rule set", "Official"),
            gettext("Bonuses, and a joker with a forced place"),
            yahtzee,
        ),
        "free-joker" => (
            pgettext("rule set", "Free Joker"),
            gettext("Bonuses, and a joker for any open box"),
            yahtzee,
        ),
        "yatzy" => (
            pgettext("rule set", "Yatzy"),
            gettext("Scandinavian: fifteen boxes, with pairs"),
            pgettext("box", "Yatzy"),
        ),
        "colors" => (
            pgettext("rule set", "Colors"),
            gettext("Colored dice, flushes and three bonuses"),
            pgettext("box", "5 of a Kind"),
        ),
        unlabelled => (unlabelled.to_owned(), String::new(), yahtzee),
    };
    Labels { title, summary, five_alike }
}

pub(crate) fn parse(id: &str) -> Result<&'static RuleSet, String> {
    RuleSet::find(id).ok_or_else(|| {
        gettext_f(
            "“{id}” is not a rule set; choose from {valid}",
            &[("id", &id), ("valid", &ids())],
        )
    })
}

pub(crate) fn ids() -> String {
    super::series(RuleSet::all().iter().map(|rules| rules.id().to_owned()))
}

#[test]
fn every_rule_set_has_its_labels() {
    assert!(RuleSet::all().iter().all(|rules| !labels(rules).summary.is_empty()));
}
