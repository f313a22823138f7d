//! Why some JSON may not be house rules.

use std::ops::RangeInclusive;

/// Why house rules are refused. Its text names the key.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RulesError(pub RulesFault);

/// A key within another is named with both, as in `points.full-house`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesFault {
    #[error("not a JSON object")]
    NotAnObject,
    #[error("{key} is none of the keys {valid:?}")]
    UnknownKey { key: String, valid: Vec<&'static str> },
    #[error("{0} is given twice")]
    Repeated(String),
    #[error("{0} is missing or wrong")]
    Wrong(String),
    #[error("{key} is {found}, not a whole number in {range:?}")]
    OutOfRange { key: String, found: String, range: RangeInclusive<u16> },
    #[error("{key} is {found}, not one of {valid:?}")]
    NotOneOf { key: String, found: String, valid: Vec<&'static str> },
    #[error("upper_bonus has too many tiers")]
    TooManyTiers,
    #[error("joker needs a sheet of 13 boxes")]
    JokerOnLongSheet,
}
