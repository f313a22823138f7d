//! The choice of a rule set, which the high scores and the statistics share.

use gtk::gio;

use super::StoredGames;
use crate::{rules::RuleSet, words::rule_sets};

/// A list for a combo row.
pub(super) fn rule_set_titles() -> gio::ListStore {
    RuleSet::all().iter().map(|rules| gtk::StringObject::new(&rule_sets::title(rules))).collect()
}

pub(super) fn rule_set_at(index: u32) -> &'static RuleSet {
    RuleSet::all().get(index as usize).unwrap_or(RuleSet::standard())
}

/// The index of the rule set of the latest finished game.
pub(super) fn latest_rule_set(games: &StoredGames) -> u32 {
    let latest = games.latest_finished().map(|game| game.rules());
    RuleSet::all().iter().position(|rules| Some(rules) == latest).unwrap_or_default() as u32
}
