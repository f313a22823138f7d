//! The entries of the records beside the games, and the edits that wait for the disk.

use std::time::{SystemTime, UNIX_EPOCH};

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{RulesError, SavedGame, json, rules_file::RulesFile};
use crate::rules::RuleSet;

/// What the list in a record's file is made of.
pub trait RecordEntry: Serialize + DeserializeOwned {
    const FILE: &str;

    /// Does nothing with an edit that is for another record.
    fn apply(_entries: &mut Vec<Self>, _edit: &Edit) {}
}

/// A person has been renamed, or merged with another. Their game files keep the old name.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Rename {
    pub from: String,
    pub to: String,
    /// Whether somebody was called `to` already.
    pub merged: bool,
    /// Games begun after this are left alone, so that the old name is free for somebody else.
    until: Timestamp,
}

impl RecordEntry for Rename {
    const FILE: &str = "names.json";
}

impl Rename {
    pub fn new(from: String, to: String, merged: bool, until: SystemTime) -> Self {
        Self { from, to, merged, until: json::timestamp(until) }
    }

    pub(crate) fn until(&self) -> SystemTime {
        self.until.try_into().unwrap_or(UNIX_EPOCH)
    }
}

/// How one position has gone in practice.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Progress {
    pub position: String,
    /// The right answers since the last wrong one.
    pub right: u8,
    /// The day of the last answer.
    pub day: Date,
}

impl RecordEntry for Progress {
    const FILE: &str = "practice.json";
}

/// Somebody has seen the dice of a day. This outlasts their game's file.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Attempt {
    pub(crate) day: Date,
    /// As in the game's file.
    pub(crate) name: String,
    started: Timestamp,
}

impl RecordEntry for Attempt {
    const FILE: &str = "attempts.json";

    fn apply(entries: &mut Vec<Self>, edit: &Edit) {
        if let Edit::AddAttempt(attempt) = edit
            && !entries.contains(attempt)
        {
            entries.push(attempt.clone());
            entries.drain(..entries.len().saturating_sub(Self::MAX_ENTRIES));
        }
    }
}

impl Attempt {
    /// The oldest go, which keeps the file far below its limit.
    const MAX_ENTRIES: usize = 5000;

    /// `None` unless it is a daily game.
    pub(super) fn of(saved: &SavedGame) -> Option<Self> {
        Some(Self {
            day: saved.game.setup().daily()?.day,
            name: saved.game.setup().players().first()?.name().to_owned(),
            started: json::timestamp(saved.started),
        })
    }

    pub(crate) fn started(&self) -> SystemTime {
        self.started.try_into().unwrap_or(UNIX_EPOCH)
    }
}

/// An entry of the record of house rules.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(untagged)]
pub enum KeptRules {
    /// These have come over from the settings, and must not come again once they are deleted.
    Moved { moved_from_settings: String },
    /// Not checked, so that rules which this version cannot read stay as they are.
    Rules(Value),
}

impl RecordEntry for KeptRules {
    const FILE: &str = "house-rules.json";

    fn apply(entries: &mut Vec<Self>, edit: &Edit) {
        match edit {
            Edit::ReplaceRules { old, new } => replace(entries, old.as_ref(), new.as_ref()),
            Edit::MoveFromSettings(texts) => {
                for text in texts {
                    move_from_settings(entries, text);
                }
            }
            Edit::AddAttempt(_) => {}
        }
    }
}

impl KeptRules {
    pub fn of(rules: &RuleSet) -> Self {
        Self::Rules(serde_json::to_value(RulesFile::of(rules)).expect("every key is a text"))
    }

    /// `None` for an entry that holds no rules.
    pub fn rules(&self) -> Option<Result<RuleSet, RulesError>> {
        match self {
            Self::Moved { .. } => None,
            Self::Rules(value) => Some(RuleSet::from_value(value)),
        }
    }
}

/// However the rules are spelt.
impl PartialEq for KeptRules {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Moved { moved_from_settings: one }, Self::Moved { moved_from_settings }) => {
                one == moved_from_settings
            }
            (Self::Rules(one), Self::Rules(another)) => {
                let are_readable = matches!(self.rules(), Some(Ok(_)));
                one == another || (are_readable && self.rules() == other.rules())
            }
            _ => false,
        }
    }
}

/// The same rules are never kept twice.
fn replace(entries: &mut Vec<KeptRules>, old: Option<&KeptRules>, new: Option<&KeptRules>) {
    let is_affected = |entry: &KeptRules| [old, new].contains(&Some(entry));
    let index = entries.iter().position(is_affected).unwrap_or(entries.len());
    entries.retain(|entry| !is_affected(entry));
    entries.splice(index..index, new.cloned());
}

fn move_from_settings(entries: &mut Vec<KeptRules>, text: &str) {
    let mark = KeptRules::Moved { moved_from_settings: text.to_owned() };
    if !entries.contains(&mark) {
        let value = serde_json::from_str(text).unwrap_or_else(|_| text.into());
        replace(entries, None, Some(&KeptRules::Rules(value)));
        entries.push(mark);
    }
}

/// A change to a record that is kept until it has been written. Making one twice does no harm.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    /// Adds, changes or deletes house rules.
    ReplaceRules {
        old: Option<KeptRules>,
        new: Option<KeptRules>,
    },
    /// Takes over the house rules that version 1.1.0 kept in its settings, each as JSON.
    MoveFromSettings(Vec<String>),
    AddAttempt(Attempt),
}

impl Edit {
    pub fn replace_rules(old: Option<&RuleSet>, new: Option<&RuleSet>) -> Self {
        Self::ReplaceRules { old: old.map(KeptRules::of), new: new.map(KeptRules::of) }
    }

    pub(super) fn file(&self) -> &'static str {
        match self {
            Self::ReplaceRules { .. } | Self::MoveFromSettings(_) => KeptRules::FILE,
            Self::AddAttempt(_) => Attempt::FILE,
        }
    }

    /// Whether a person would lose work with it. The other edits repeat what is stored elsewhere.
    pub(super) fn is_by_a_person(&self) -> bool {
        matches!(self, Self::ReplaceRules { .. })
    }
}
