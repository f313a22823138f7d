//! Who plays, and by which rules.

use super::{Daily, DiceSource, RuleSet, Rules, Sheet};

/// The most players that a game can have.
pub const MAX_PLAYERS: usize = 8;

/// In points.
pub const MAX_HEAD_START: u16 = 500;

/// A player's position in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The position, counted from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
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

    /// Whether this is the best level, in a game too large to be played perfectly.
    pub fn is_expert(self, rules: &Rules) -> bool {
        self == Self::Perfect && rules.saves_rolls()
    }

    /// The level with this id, in any letter case.
    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.id().eq_ignore_ascii_case(id.trim()))
    }
}

/// What tells a player from the others at a glance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Look {
    /// Below [`MAX_PLAYERS`]; `None` until the player has been given one.
    pub color: Option<u8>,
    /// One of [`Look::FACES`]; `None` stands for the player's initial.
    pub face: Option<char>,
}

impl Look {
    pub const FACES: [char; 15] =
        ['😀', '😎', '🦊', '🐱', '🐶', '🐼', '🐸', '🦁', '🐙', '🦄', '🐢', '🌻', '🍓', '🚀', '👑'];

    /// From what was stored. A color or a face that this version lacks is left out.
    pub fn read(color: Option<usize>, face: &str) -> Self {
        Self {
            color: color.filter(|color| *color < MAX_PLAYERS).map(|color| color as u8),
            face: face.parse().ok().filter(|face| Self::FACES.contains(face)),
        }
    }
}

/// A person or a computer, with a name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    name: String,
    level: Option<Level>,
    pub look: Look,
    /// The points that they begin with, up to [`MAX_HEAD_START`].
    pub head_start: u16,
}

impl Player {
    pub fn person(name: impl Into<String>) -> Self {
        Self::new(name, None)
    }

    pub fn computer(name: impl Into<String>, level: Level) -> Self {
        Self::new(name, Some(level))
    }

    pub fn new(name: impl Into<String>, level: Option<Level>) -> Self {
        Self { name: name.into(), level, look: Look::default(), head_start: 0 }
    }

    /// The same player under another name.
    pub fn renamed(&self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self.clone() }
    }

    /// A person of this name, with the same look and head start.
    pub(super) fn as_person(&self, name: &str) -> Self {
        Self { level: None, ..self.renamed(name) }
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
    #[error("a game needs a player")]
    NoPlayers,
    #[error("a game has at most {MAX_PLAYERS} players")]
    TooManyPlayers,
    #[error("a game needs a person")]
    NoPerson,
    #[error("a computer cannot roll real dice")]
    ComputerWithRealDice,
    #[error("nobody can join a daily game, or one that is over")]
    Closed,
}

/// A rule set, the source of the dice, and up to [`MAX_PLAYERS`], at least one of them a person.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    rules: RuleSet,
    players: Vec<Player>,
    dice_source: DiceSource,
}

impl Setup {
    /// Seats the players in the order given, with random dice.
    pub fn new(rules: &RuleSet, players: Vec<Player>) -> Result<Self, SetupError> {
        match players.len() {
            0 => Err(SetupError::NoPlayers),
            1..=MAX_PLAYERS if players.iter().any(Player::is_person) => {
                Ok(Self { rules: rules.clone(), players, dice_source: DiceSource::Random })
            }
            1..=MAX_PLAYERS => Err(SetupError::NoPerson),
            _ => Err(SetupError::TooManyPlayers),
        }
    }

    pub fn with_dice(self, dice_source: DiceSource) -> Result<Self, SetupError> {
        if dice_source == DiceSource::Real && !self.players.iter().all(Player::is_person) {
            return Err(SetupError::ComputerWithRealDice);
        }
        Ok(Self { dice_source, ..self })
    }

    pub fn of_daily(daily: Daily, name: &str) -> Self {
        let players = vec![Player::person(name)];
        Self { rules: Daily::rules().clone(), players, dice_source: DiceSource::Daily(daily) }
    }

    /// Whether this and `seed` are what the game of that day has.
    pub(crate) fn fits_daily(&self, daily: Daily, seed: u64) -> bool {
        let is_plain_solo = !self.has_opponents() && !self.has_head_start();
        seed == daily.seed() && self.rules == *Daily::rules() && is_plain_solo
    }

    /// The same rules and dice for other players.
    pub fn with_players(&self, players: Vec<Player>) -> Result<Self, SetupError> {
        Self::new(&self.rules, players)?.with_dice(self.dice_source)
    }

    /// Real dice stay real, and any others are random.
    pub(super) fn for_rematch(&self, order: &[Seat]) -> Self {
        let players = order.iter().map(|seat| self.player(*seat).clone()).collect();
        let dice_source = if self.has_real_dice() { DiceSource::Real } else { DiceSource::Random };
        Self { rules: self.rules.clone(), players, dice_source }
    }

    /// The color of the player in `seat`, counted from 0.
    pub fn color(&self, seat: Seat) -> usize {
        self.player(seat).look.color.map_or(seat.index(), usize::from)
    }

    pub fn dice_source(&self) -> DiceSource {
        self.dice_source
    }

    pub fn daily(&self) -> Option<Daily> {
        if let DiceSource::Daily(daily) = self.dice_source { Some(daily) } else { None }
    }

    pub fn has_real_dice(&self) -> bool {
        self.dice_source == DiceSource::Real
    }

    pub fn has_opponents(&self) -> bool {
        self.players.len() > 1
    }

    /// Whether any player begins with one.
    pub(crate) fn has_head_start(&self) -> bool {
        self.players.iter().any(|player| player.head_start > 0)
    }

    pub(super) fn set_head_start(&mut self, seat: Seat, points: u16) {
        self.players[seat.index()].head_start = points;
    }

    /// The sheet that the player in `seat` begins with.
    pub fn empty_sheet(&self, seat: Seat) -> Sheet {
        Sheet::new(&self.rules).with_head_start(self.player(seat).head_start)
    }

    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    /// The players, in the order of play.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// False for the seat of a latecomer who was removed before their first roll.
    pub fn has_seat(&self, seat: Seat) -> bool {
        seat.index() < self.players.len()
    }

    /// The player in `seat`.
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.player(seat).is_person()
    }

    /// Every seat, in the order of play.
    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        (0..self.players.len() as u8).map(Seat)
    }
}
