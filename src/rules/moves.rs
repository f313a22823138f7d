//! What a player can ask for, why it can be refused, and what is recorded.

use super::{Category, Dice, DieSet, Forced, Seat};

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Keeps exactly these dice. It is not recorded, and can be changed until the next roll.
    Keep(DieSet),
    /// Rolls the dice that are not kept.
    Roll,
    /// Fills a box and ends the turn.
    Score(Category),
    /// Takes back the last box that a person chose, and the computers' turns since. Open to every
    /// seat until a person rolls.
    Undo,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Only Undo is possible after the last box.
    #[error("the game is over")]
    GameOver,
    /// The seat is not the one whose turn it is.
    #[error("it is another player's turn")]
    NotYourTurn,
    /// The turn's first roll has not been made.
    #[error("the dice have not been rolled")]
    NotRolled,
    /// The turn's rolls are used up.
    #[error("no rolls are left")]
    NoRollsLeft,
    /// All five dice are kept.
    #[error("all five dice are kept")]
    NothingToRoll,
    /// The rule set has no such box.
    #[error("the rule set has no such box")]
    NoSuchBox,
    /// The box has a score already.
    #[error("the box is filled")]
    BoxFilled,
    /// The joker rule allows only the boxes given.
    #[error("the joker rule sends these dice elsewhere")]
    Joker(Forced),
    /// No person has filled a box, or a person has rolled since.
    #[error("there is no box to take back")]
    NothingToUndo,
}

/// A recorded move, with the dice that were kept when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Played {
    /// A roll.
    Roll {
        /// The dice that were not rolled.
        kept: DieSet,
        /// All five dice after the roll.
        dice: Dice,
    },
    /// A box, which ended the turn.
    Score {
        /// The dice that were kept at the time; Undo restores them.
        kept: DieSet,
        /// The box that was filled.
        category: Category,
    },
}

impl Played {
    /// The dice that were kept, and the move made with them.
    pub fn parts(self) -> (DieSet, Move) {
        match self {
            Self::Roll { kept, .. } => (kept, Move::Roll),
            Self::Score { kept, category } => (kept, Move::Score(category)),
        }
    }
}

/// One player's moves in one round. Only the last turn of a record can lack its box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RecordedTurn<'a> {
    pub(crate) seat: Seat,
    pub(crate) moves: &'a [Played],
}

#[cfg(feature = "gui")]
impl RecordedTurn<'_> {
    /// The dice after the turn's last roll.
    pub(crate) fn dice(self) -> Option<Dice> {
        self.moves.iter().rev().find_map(|played| match played {
            Played::Roll { dice, .. } => Some(*dice),
            Played::Score { .. } => None,
        })
    }

    /// The box that ended the turn.
    pub(crate) fn category(self) -> Option<Category> {
        match self.moves.last()? {
            Played::Score { category, .. } => Some(*category),
            Played::Roll { .. } => None,
        }
    }
}
