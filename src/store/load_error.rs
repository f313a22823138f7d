//! Why a file may not be a game, or house rules.

use std::io;

use super::RulesError;
use crate::rules::IllegalMove;

/// Why a file is refused. Lines and moves are counted from 1.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    /// The system could not read the file.
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    /// The path names a folder, a pipe or the like.
    #[error("not a regular file")]
    NotAFile,
    /// The file is larger than 1 MiB.
    #[error("larger than 1 MiB")]
    TooLarge,
    /// The JSON is nested 128 levels deep or more.
    #[error("nested too deeply")]
    TooDeep,
    /// The file ends in the middle of the JSON.
    #[error("cut short")]
    CutShort,
    /// This line is not valid JSON.
    #[error("not JSON at line {0}")]
    NotJson(usize),
    /// The file has this format, which is later than any that this release reads.
    #[error("format {0} is from a newer version")]
    Newer(u64),
    /// This key of the file is missing, or its value is wrong.
    #[error("{0} is missing or wrong")]
    BadField(&'static str),
    /// This move is neither a roll nor a box.
    #[error("move {0} cannot be read")]
    BadMove(usize),
    /// This move breaks the rules.
    #[error("move {0} is illegal: {1}")]
    Illegal(usize, IllegalMove),
    /// This roll shows other dice than the seed gives.
    #[error("move {0} shows other dice than the seed gives")]
    OtherDice(usize),
    /// The house rules have a wrong key or value.
    #[error(transparent)]
    BadRules(#[from] RulesError),
}
