//! The one game object that every player's window is bound to, with its dice, players and boxes.
//!
//! The properties are derived from the `view` and are read-only. They change
//! through [`GameModel::apply`], which notifies only what changed.

mod correction_preview;
mod daily_result;
mod die;
mod entry_form;
mod event;
mod game_model;
mod hint;
mod player;
mod row;
#[cfg(test)]
mod tests;

pub(crate) use correction_preview::{ConsequenceItem, CorrectionPreview};
pub(crate) use daily_result::DailyResult;
pub(crate) use die::DieModel;
pub(crate) use entry_form::{EntryForm, EntryItem};
pub(crate) use event::GameEvent;
pub(crate) use game_model::{GameModel, GameSnapshot};
pub(crate) use hint::HintModel;
pub(crate) use player::PlayerModel;
pub(crate) use row::RowModel;
