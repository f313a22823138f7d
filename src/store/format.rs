//! The game file as serde types. `docs/file-format.md` describes it.
//!
//! Dice, players and rounds are counted from 1 here, and from 0 everywhere else. Each type has
//! a field for unknown keys, without which serde would also take a list for it.

use std::time::SystemTime;

use jiff::Timestamp;
use serde::{Deserialize, Deserializer, Serialize, de::IgnoredAny};
use serde_json::{Map, Value};

use super::rules_file::RulesFile;

/// Has no real dice.
pub(super) const FIRST_VERSION: u64 = 1;
/// What is written.
pub(super) const VERSION: u64 = 2;

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct GameFile {
    pub(super) format: Field<u64>,
    pub(super) rules: Field<RulesEntry>,
    pub(super) players: Field<Vec<PlayerEntry>>,
    #[serde(skip_serializing_if = "Field::is_missing")]
    pub(super) real_dice: Field<bool>,
    pub(super) seed: Field<u64>,
    #[serde(skip_serializing_if = "Field::is_missing")]
    pub(super) chosen_dice: Field<bool>,
    #[serde(skip_serializing_if = "Field::is_missing")]
    pub(super) daily: Field<String>,
    #[serde(skip_serializing_if = "Field::is_missing")]
    pub(super) late: Field<bool>,
    #[serde(skip_serializing_if = "Field::is_missing")]
    pub(super) replay: Field<bool>,
    pub(super) started: Field<String>,
    pub(super) updated: Field<String>,
    pub(super) moves: Field<Vec<Field<MoveEntry>>>,
    pub(super) kept: Field<Vec<usize>>,
    pub(super) hints: Field<Vec<HintEntry>>,
    #[serde(flatten, skip_serializing)]
    pub(super) _unknown_keys: IgnoredAny,
}

#[derive(Deserialize, Serialize)]
#[serde(untagged)]
pub(super) enum RulesEntry {
    BuiltIn(String),
    /// House rules as they are written.
    #[serde(skip_deserializing)]
    House(RulesFile),
    /// House rules as they are read, not checked yet.
    Unchecked(Map<String, Value>),
}

#[derive(Deserialize, Serialize)]
pub(super) struct PlayerEntry {
    /// The id of a level; a person has none.
    #[serde(default, deserialize_with = "not_null", skip_serializing_if = "Option::is_none")]
    pub(super) computer: Option<String>,
    pub(super) name: String,
    #[serde(flatten, skip_serializing)]
    pub(super) _unknown_keys: IgnoredAny,
}

/// Has either `roll` or `score`.
#[derive(Deserialize, Serialize)]
pub(super) struct MoveEntry {
    pub(super) kept: Vec<usize>,
    #[serde(default, deserialize_with = "not_null", skip_serializing_if = "Option::is_none")]
    pub(super) roll: Option<String>,
    #[serde(default, deserialize_with = "not_null", skip_serializing_if = "Option::is_none")]
    pub(super) score: Option<String>,
    /// Of a box that was filled without dice.
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    pub(super) points: Field<u16>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    pub(super) yahtzee_bonus: Field<bool>,
    #[serde(flatten, skip_serializing)]
    pub(super) _unknown_keys: IgnoredAny,
}

#[derive(Deserialize, Serialize)]
pub(super) struct HintEntry {
    pub(super) player: usize,
    pub(super) round: usize,
    #[serde(flatten, skip_serializing)]
    pub(super) _unknown_keys: IgnoredAny,
}

/// A value that is `None` if it is missing or of the wrong type.
///
/// Reading goes on past it, so that the reader can name the entry, and can first see whether the
/// file is merely of a newer format.
#[derive(Serialize)]
pub(super) struct Field<T>(pub(super) Option<T>);

impl<T> Field<T> {
    fn is_missing(&self) -> bool {
        self.0.is_none()
    }
}

impl<T> Default for Field<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> From<T> for Field<T> {
    fn from(value: T) -> Self {
        Self(Some(value))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Field<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(T::deserialize(deserializer).ok()))
    }
}

fn not_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    String::deserialize(deserializer).map(Some)
}

/// Whatever the clock says, the file gets a date that can be read again.
pub(super) fn timestamp(time: SystemTime) -> Timestamp {
    Timestamp::try_from(time).unwrap_or_default()
}
