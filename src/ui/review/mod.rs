//! The review of a finished game: luck or play, its course, and every decision.

mod decision_row;
mod dialog;
mod legend_entry;
mod past_box_line;
mod turn_row;

pub(super) use dialog::ReviewDialog;
pub(super) use turn_row::TurnRow;
