//! What a player sees when deciding, and what they can decide.

use std::fmt;

use super::handfuls;
use crate::rules::{Category, Dice, DieSet, Face, Game, Move, Played, Seat, Sheet};

/// One player's sheet, the dice and the rolls left. It holds no seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub sheet: Sheet,
    pub dice: Dice,
    /// Saved ones included.
    pub rolls_left: u8,
}

/// Why a sheet and dice are no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("every box is filled")]
    FullSheet,
    #[error("more rolls are left than a turn has after its first")]
    TooManyRolls,
}

impl Position {
    /// A position after a roll.
    pub fn new(sheet: Sheet, dice: Dice, rolls_left: u8) -> Result<Self, PositionError> {
        if sheet.open_boxes() == 0 {
            Err(PositionError::FullSheet)
        } else if rolls_left >= sheet.rolls() {
            Err(PositionError::TooManyRolls)
        } else {
            Ok(Self { sheet, dice, rolls_left })
        }
    }

    /// The position of the player whose turn it is; `None` before their first roll.
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self {
            sheet: *game.sheet(game.seat()),
            dice: game.dice()?,
            rolls_left: game.rolls_left(),
        })
    }

    /// `game` as it stood when the player in `seat` saw this.
    pub(crate) fn in_game(&self, game: &Game, seat: Seat) -> Option<Game> {
        let round = self.sheet.filled_boxes();

        game.after_rolls(seat, round, self.sheet.rolls() - self.rolls_left)
    }

    /// Whether a box would save some rolls for a later turn.
    pub(super) fn can_save_rolls(&self) -> bool {
        self.sheet.rules().saves_rolls() && self.rolls_left > 0 && self.sheet.open_boxes() > 1
    }

    /// The box that `choice` fills, and what is written in it.
    pub fn box_and_points(&self, choice: Choice) -> Option<(Category, u16)> {
        let Choice::Score(category) = choice else { return None };
        Some((category, self.sheet.offer(category, self.dice).ok()?))
    }
}

/// What to do with a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    /// Keep these, and roll the rest.
    Keep(Keep),
    /// Fill this box.
    Score(Category),
}

impl Choice {
    /// The choice that a recorded move stands for; `dice` are those before it.
    pub(crate) fn from_played(played: Played, dice: Dice) -> Option<Self> {
        match played {
            Played::Roll { kept, .. } => Keep::of(dice, kept).map(Self::Keep),
            Played::Score { category, .. } => Some(Self::Score(category)),
            Played::Entered(_) | Played::Written(_) => None,
        }
    }

    pub fn keep(self) -> Option<Keep> {
        if let Self::Keep(keep) = self { Some(keep) } else { None }
    }

    /// The next move toward this choice: a keep takes two, unless its dice are `kept` already.
    pub fn next_move(self, dice: Dice, kept: DieSet) -> Move {
        match self {
            Self::Keep(keep) if keep.places(dice, kept) == kept => Move::Roll,
            Self::Keep(keep) => Move::Keep(keep.places(dice, kept)),
            Self::Score(category) => Move::Score(category),
        }
    }
}

/// `keep 666`, `keep none` or `score full-house`.
impl fmt::Display for Choice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Keep(keep) if keep.faces().is_empty() => write!(out, "keep none"),
            Self::Keep(keep) => {
                write!(out, "keep ")?;
                keep.faces().iter().try_for_each(|face| write!(out, "{}", face.pips()))
            }
            Self::Score(category) => write!(out, "score {}", category.id()),
        }
    }
}

/// The faces of the kept dice, in no particular places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Keep(pub(super) u16);

impl Keep {
    pub(super) const NONE: Self = Self(0);

    /// The faces of the `kept` dice; `None` for all of them, which is no move.
    pub fn of(dice: Dice, kept: DieSet) -> Option<Self> {
        let faces = kept.places().map(|place| dice.faces()[place]);
        (kept != dice.all()).then(|| Self(handfuls::number(faces)))
    }

    /// The faces, lowest first.
    pub fn faces(self) -> &'static [Face] {
        handfuls::faces(self.0)
    }

    /// Where these faces lie among `dice`. Of equal dice, those in `preferred` are taken first.
    pub fn places(self, dice: Dice, preferred: DieSet) -> DieSet {
        self.faces().iter().fold(DieSet::NONE, |taken, face| {
            let free = |place: &usize| dice.faces()[*place] == *face && !taken.contains(*place);
            preferred
                .places()
                .chain(dice.all().places())
                .find(free)
                .map_or(taken, |place| taken.toggled(place))
        })
    }
}
