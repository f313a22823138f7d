//! A game with what is stored beside it.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::rules::{Game, Seat};

/// Everything that a game file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub game: Game,

    pub started: SystemTime,

    pub updated: SystemTime,
    /// The turns with a hint. Undo does not take these back.
    pub hints: Vec<Hint>,
}

/// A turn in which a player saw a hint, a remark of the coach's, or its review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub seat: Seat,
    /// The round, counted from 0.
    pub round: usize,
}

impl SavedGame {
    /// A game that starts now, without hints.
    pub fn new(game: Game) -> Self {
        let started = now();
        Self { game, started, updated: started, hints: Vec::new() }
    }

    /// Replaces the game with its later state, dated now.
    pub fn update(&mut self, game: Game) {
        self.game = game;
        self.updated = now();
    }

    /// Records a hint for the player in `seat`, at most once a round.
    pub fn note_hint(&mut self, seat: Seat, round: usize) {
        if !self.hints.contains(&Hint { seat, round }) {
            self.hints.push(Hint { seat, round });
        }
    }
}

/// In whole milliseconds, as the file has it.
fn now() -> SystemTime {
    UNIX_EPOCH + Duration::from_millis(UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64)
}
