//! The review of a finished game: luck or play, its course, and every decision.

mod dialog;
mod rows;

pub(super) use dialog::ReviewDialog;
pub(super) use rows::turn_row;
