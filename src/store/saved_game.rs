//! A game with what is stored beside it, and why a file may not be one.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use super::format;
use crate::rules::{Game, IllegalMove, Seat};

const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedGame {
    pub game: Game,
    pub started: SystemTime,
    pub updated: SystemTime,
    /// Undo does not take these back.
    pub hints: Vec<Hint>,
}

/// A turn in which a player saw the coach's advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    pub seat: Seat,
    /// Counted from 0.
    pub round: usize,
}

/// Moves are counted from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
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
}

impl SavedGame {
    /// Dated now.
    pub fn new(game: Game) -> Self {
        Self { game, started: now(), updated: now(), hints: Vec::new() }
    }

    /// Takes the game as it stands now.
    pub fn update(&mut self, game: Game) {
        self.game = game;
        self.updated = now();
    }

    pub fn note_hint(&mut self, seat: Seat, round: usize) {
        if !self.hints.contains(&Hint { seat, round }) {
            self.hints.push(Hint { seat, round });
        }
    }

    pub fn had_hints(&self, seat: Seat) -> bool {
        self.hints.iter().any(|hint| hint.seat == seat)
    }

    pub fn load(path: &Path) -> Result<Self, LoadError> {
        // Opening a pipe would wait for ever.
        if !fs::metadata(path)?.is_file() {
            return Err(LoadError::NotAFile);
        }
        let mut bytes = Vec::with_capacity(16 << 10);
        File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        Self::from_bytes(&bytes)
    }

    /// Replays the moves, and gives a game only if all of them are legal.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        if bytes.len() as u64 > MOST_BYTES {
            return Err(LoadError::TooLarge);
        }
        format::read(bytes)
    }

    pub fn to_json(&self) -> String {
        format::write(self)
    }
}

/// In whole milliseconds, as the file has it.
fn now() -> SystemTime {
    UNIX_EPOCH + Duration::from_millis(UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64)
}
