//! What can happen in a game, and what is said of it.

use crate::{
    rules::{Category, Move, Seat},
    view::TableState,
    words::{head_start, join, narration, real_dice, series, table_changes},
};

/// What has just happened. Sent after every property is up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, glib::Boxed)]
#[boxed_type(name = "FivefoldGameEvent")]
pub(crate) enum GameEvent {
    Kept,
    Rolled,
    Scored(Seat, Category),
    Undone,
    /// Real dice have been typed in part, erased or marked.
    Typed,
    /// An earlier entry has been replaced, and is now in this box.
    Corrected(Seat, Category),
    /// The same players have started again, the second of them first.
    Restarted,
    /// Somebody has a new name or a new look.
    Renamed,
    Joined(Seat),
    /// A player has left or come back, or a computer has taken over or handed back.
    Attended(Seat),
    /// A player's head start has changed.
    HeadStart(Seat),
    /// The last latecomer has gone again before their first move.
    Unseated,
    /// The player whose turn it is has been shown the best move.
    Hinted,
}

impl GameEvent {
    pub(super) fn of(seat: Seat, played: Move) -> Self {
        match played {
            Move::Keep(_) => Self::Kept,
            Move::Roll | Move::Enter(_) => Self::Rolled,
            Move::Score(category) => Self::Scored(seat, category),
            Move::Write(entry) => Self::Scored(seat, entry.category),
            Move::Undo | Move::TakeBack => Self::Undone,
            Move::Attend(_) => Self::Attended(seat),
            Move::HeadStart(_) => Self::HeadStart(seat),
            Move::UndoRoll => Self::Typed,
            Move::Correct(correction) => Self::Corrected(seat, correction.entry.category),
        }
    }

    /// False if the player still has the same choice to make.
    pub(crate) fn is_decisive(self) -> bool {
        !matches!(self, Self::Kept | Self::Typed | Self::Renamed | Self::Hinted)
    }

    /// What a screen reader says of it, leaving out any hint. `table` is as the event has left it.
    pub(crate) fn describe(self, table: &TableState) -> Option<String> {
        let game = &*table.game;
        let order = &table.dice_order();
        let situation = || narration::situation(game, order);
        Some(match self {
            Self::Kept => narration::kept(game, order),
            Self::Rolled => narration::rolled(game, order),
            Self::Scored(seat, category) => {
                join::sentences([narration::scored(game, seat, category), series::tally(game)])
            }
            Self::Typed => table.spoken_dice(),
            Self::Corrected(seat, category) => real_dice::corrected(game, seat, category),
            Self::Undone => narration::undone(game, order),
            Self::Restarted | Self::Unseated => situation(),
            Self::Joined(seat) => join::sentences([table_changes::joined(game, seat), situation()]),
            Self::Attended(seat) => {
                join::sentences([table_changes::attendance(game, seat), situation()])
            }
            Self::HeadStart(seat) => head_start::changed(game, seat),
            Self::Renamed | Self::Hinted => return None,
        })
    }
}
