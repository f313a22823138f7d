//! Who plays, and by which rules.

use super::RuleSet;

pub const MAX_PLAYERS: usize = 6;

/// A place at the table, in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub(super) usize);

impl Seat {
    /// Counted from 0.
    pub const fn index(self) -> usize {
        self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    name: String,
}

impl Player {
    pub fn person(name: impl Into<String>) -> Self {
        Self { name: name.into() }
    }

    pub fn name(&self) -> &str {
        &self.name
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error("a game needs a player")]
    NoPlayers,
    #[error("a game has at most {MAX_PLAYERS} players")]
    TooManyPlayers,
}

/// A rule set and one to six players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    rules: &'static RuleSet,
    players: Vec<Player>,
}

impl Setup {
    pub fn new(rules: &'static RuleSet, players: Vec<Player>) -> Result<Self, SetupError> {
        match players.len() {
            0 => Err(SetupError::NoPlayers),
            1..=MAX_PLAYERS => Ok(Self { rules, players }),
            _ => Err(SetupError::TooManyPlayers),
        }
    }

    pub fn rules(&self) -> &'static RuleSet {
        self.rules
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// # Panics
    /// If `seat` comes from a game with more players.
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.0]
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.players.len()).map(Seat)
    }
}
