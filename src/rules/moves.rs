//! What a player can ask for, why it can be refused, and what goes on record.

use super::{Category, Dice, DieSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Turns exactly these dice off. Costs nothing and is not recorded.
    Keep(DieSet),
    /// Rolls the dice that are not kept.
    Roll,
    /// Fills a box and ends the turn.
    Score(Category),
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
