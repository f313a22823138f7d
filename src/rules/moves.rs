//! What a player can ask for, why it can be refused, and what goes on record.

use super::{Category, Dice, DieSet, Forced, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Turns exactly these dice off. Costs nothing and is not recorded.
    Keep(DieSet),
    /// Rolls the dice that are not kept.
    Roll,
    /// Fills a box and ends the turn.
    Score(Category),
    /// Takes back the last box that a person chose, and the computers' turns since. Open to every
    /// seat until a person rolls.
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("it is another player's turn")]
    NotYourTurn,
    #[error("the dice have not been rolled")]
    NotRolled,
    #[error("no rolls are left")]
    NoRollsLeft,
    #[error("all five dice are kept")]
    NothingToRoll,
    #[error("the rule set has no such box")]
    NoSuchBox,
    #[error("the box is filled")]
    BoxFilled,
    #[error("the joker rule sends these dice elsewhere")]
    Joker(Forced),
    #[error("there is no box to take back")]
    NothingToUndo,
}

/// A move on record, with the dice that were kept when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Played {
    /// `dice` is all five as they lay afterwards.
    Roll {
        kept: DieSet,
        dice: Dice,
    },
    Score {
        kept: DieSet,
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

/// One player's moves in one round. Only the last turn on record can lack its box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn<'a> {
    pub(crate) seat: Seat,
    pub(crate) moves: &'a [Played],
}

impl Turn<'_> {
    /// As they lay after the last roll.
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
