//! Looking back at decisions: the review of a finished game, and the figures behind a reason.

mod dialog;
mod explanation;
mod rows;

pub(super) use dialog::ReviewDialog;
pub(super) use explanation::explanation_dialog;
pub(super) use rows::habit_row;
