//! Who plays, and by which rules.

use super::RuleSet;

/// The most players that a game can have.
pub const MAX_PLAYERS: usize = 6;

/// A player's position in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub(super) usize);

impl Seat {
    /// The position, counted from 0.
    pub const fn index(self) -> usize {
        self.0
    }
}

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Often gives away many points.
    Easy,
    /// Makes ordinary mistakes.
    Medium,
    /// Rarely gives away more than a point or two.
    Hard,
    /// Always makes a best move.
    Perfect,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// The name in files and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }

    /// The level with this id, in any letter case.
    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.id().eq_ignore_ascii_case(id.trim()))
    }
}

/// A person or a computer, with a name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    name: String,
    level: Option<Level>,
}

impl Player {
    /// A player whose moves come from outside.
    pub fn person(name: impl Into<String>) -> Self {
        Self::new(name, None)
    }

    /// A player whose moves the program chooses.
    pub fn computer(name: impl Into<String>, level: Level) -> Self {
        Self::new(name, Some(level))
    }

    pub fn new(name: impl Into<String>, level: Option<Level>) -> Self {
        Self { name: name.into(), level }
    }

    /// How well this computer plays; `None` for a person.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    pub fn is_person(&self) -> bool {
        self.level.is_none()
    }

    /// `person`, or the id of a level.
    pub fn kind(&self) -> &'static str {
        self.level.map_or("person", Level::id)
    }

    /// The name as it was given.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// Why some players cannot make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The list of players is empty.
    #[error("a game needs a player")]
    NoPlayers,
    /// There are more than [`MAX_PLAYERS`].
    #[error("a game has at most {MAX_PLAYERS} players")]
    TooManyPlayers,
    /// All of the players are computers.
    #[error("a game needs a person")]
    NoPerson,
    /// A computer is to play with real dice.
    #[error("a computer cannot roll real dice")]
    ComputerWithRealDice,
}

/// A rule set and one to six players, at least one of them a person.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    rules: &'static RuleSet,
    players: Vec<Player>,
    real_dice: bool,
}

impl Setup {
    /// Seats the players in the order given.
    pub fn new(rules: &'static RuleSet, players: Vec<Player>) -> Result<Self, SetupError> {
        match players.len() {
            0 => Err(SetupError::NoPlayers),
            1..=MAX_PLAYERS if players.iter().any(Player::is_person) => {
                Ok(Self { rules, players, real_dice: false })
            }
            1..=MAX_PLAYERS => Err(SetupError::NoPerson),
            _ => Err(SetupError::TooManyPlayers),
        }
    }

    /// The same, for players who roll real dice and enter what they show.
    pub fn with_real_dice(self) -> Result<Self, SetupError> {
        if !self.players.iter().all(Player::is_person) {
            return Err(SetupError::ComputerWithRealDice);
        }
        Ok(Self { real_dice: true, ..self })
    }

    /// The same rules and dice for other players.
    pub fn with_players(&self, players: Vec<Player>) -> Result<Self, SetupError> {
        let setup = Self::new(self.rules, players)?;
        if self.real_dice { setup.with_real_dice() } else { Ok(setup) }
    }

    /// Whether the players roll real dice.
    pub fn has_real_dice(&self) -> bool {
        self.real_dice
    }

    /// The rules to play by.
    pub fn rules(&self) -> &'static RuleSet {
        self.rules
    }

    /// The players, in the order of play.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The player in `seat`.
    ///
    /// # Panics
    /// If `seat` comes from a game with more players.
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.0]
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.player(seat).is_person()
    }

    /// Every seat, in the order of play.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.players.len()).map(Seat)
    }
}
