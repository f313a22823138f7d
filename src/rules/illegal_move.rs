//! Why a move is refused.

use super::Category;

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("it is another player's turn")]
    NotYourTurn,
    #[error("the dice have not been rolled")]
    NotRolled,
    #[error("no rolls are left")]
    NoRollsLeft,
    #[error("all dice are kept")]
    NothingToRoll,
    #[error("the rule set has no such box")]
    NoSuchBox,
    #[error("the box is filled")]
    BoxFilled,
    #[error("the joker rule sends these dice elsewhere")]
    Joker(Forced),
    #[error("there is no box to take back")]
    NothingToUndo,
    #[error("an earlier box is open")]
    OutOfOrder,
    #[error("the game is played with the other kind of dice")]
    OtherKindOfDice,
    #[error("no roll scores that")]
    ImpossibleScore,
    #[error("the box is open")]
    NothingToCorrect,
    #[error("a game needs a person")]
    LastPerson,
    #[error("the players cannot change in this way")]
    FixedPlayers,
}

/// Where the joker rule sends five alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forced {
    /// The upper box of the dice's face, which is open.
    OwnUpperBox(Category),
    /// Any open lower box, because their own upper box is filled.
    AnyLowerBox,
    /// Any open upper box, for a 0, because every lower box is filled too.
    ZeroInAnUpperBox,
}

impl Forced {
    pub(super) fn allows(self, category: Category) -> bool {
        match self {
            Self::OwnUpperBox(own) => category == own,
            Self::AnyLowerBox => !category.is_upper(),
            Self::ZeroInAnUpperBox => true,
        }
    }
}
