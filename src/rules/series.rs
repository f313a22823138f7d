//! A game and its rematches.

use super::Seat;

/// How the finished games of a series have gone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Series {
    pub(crate) games: u32,
    /// By seat in the present game. A latecomer may lack an entry.
    pub(crate) wins: Vec<u32>,
    /// Of the latest games that were played alone, oldest first.
    pub(crate) scores: Vec<u16>,
    /// The present game's seats from left to right. Players keep their places as the seats turn.
    pub(crate) places: Vec<Seat>,
}

impl Series {
    /// More would not fit under a result.
    const MAX_SCORES: usize = 20;

    pub fn is_empty(&self) -> bool {
        self.games == 0
    }

    pub(crate) fn wins_of(&self, seat: Seat) -> u32 {
        self.wins.get(seat.index()).copied().unwrap_or_default()
    }

    pub(super) fn add_score(&mut self, score: u16) {
        self.scores.push(score);
        self.scores.drain(..self.scores.len().saturating_sub(Self::MAX_SCORES));
    }
}
