//! The one game object that every player's window is bound to, with its dice, players and boxes.
//!
//! The properties are derived from a [`Game`](crate::rules::Game) and are read-only. They change
//! through [`GameModel::play`], which notifies only what changed.

pub(crate) mod box_look;
mod correction_preview;
mod daily_result;
mod die;
mod entry_form;
mod event;
mod game_model;
mod hint;
pub(crate) mod news;
mod player;
mod score_box;
#[cfg(test)]
mod tests;
mod typing;

pub(crate) use correction_preview::{ConsequenceItem, CorrectionPreview};
pub(crate) use daily_result::DailyResult;
pub(crate) use die::DieModel;
pub(crate) use entry_form::{EntryForm, EntryItem};
pub(crate) use event::GameEvent;
pub(crate) use game_model::{GameModel, GameSnapshot};
pub(crate) use hint::{HintModel, SharedHint};
pub(crate) use player::{PlayerModel, SEAT_COLORS, SheetSnapshot};
pub(crate) use score_box::{BoxModel, BoxState};
pub(crate) use typing::DiceInput;
