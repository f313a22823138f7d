//! Why a file may not be a game, or house rules.

use std::{io, ops::RangeInclusive};

use crate::rules::IllegalMove;

/// Why a file is refused. Lines and moves are counted from 1.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error("not a regular file")]
    NotAFile,
    #[error("larger than 1 MiB")]
    TooLarge,
    #[error("nested too deeply")]
    TooDeep,
    #[error("cut short")]
    CutShort,
    #[error("not JSON at line {0}")]
    NotJson(usize),
    #[error("format {0} is from a newer version")]
    Newer(u64),
    #[error("{0} is missing or wrong")]
    BadField(&'static str),
    #[error("move {0} cannot be read")]
    BadMove(usize),
    #[error("move {0} is illegal: {1}")]
    Illegal(usize, IllegalMove),
    #[error("move {0} shows other dice than the seed gives")]
    OtherDice(usize),
    #[error(transparent)]
    BadRules(#[from] RulesError),
}

/// Why house rules are refused. A key within another is named with both, as in `points.full-house`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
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
    #[error("{0} needs five dice")]
    NeedsFiveDice(&'static str),
    #[error("joker needs the usual sheet")]
    JokerOnOtherSheet,
    #[error("yahtzee_bonus needs the Yahtzee box")]
    BonusWithoutYahtzeeBox,
    #[error("a sheet cannot have {0} boxes")]
    BoxCount(usize),
    #[error("{0} comes after a lower box")]
    UpperBoxAfterLower(&'static str),
    #[error("{key} is {found}, neither a number of points nor one of {words:?}")]
    NoWorth { key: String, found: String, words: &'static [&'static str] },
}
