//! What can happen in a game.

use crate::rules::{Category, Seat};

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
    /// Somebody has a new name.
    Renamed,
    /// The player whose turn it is has been shown the best move.
    Hinted,
}
