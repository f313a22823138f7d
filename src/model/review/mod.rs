//! The review of a finished game.

mod decisions;
mod player_review;
mod review_model;

pub(super) use decisions::mistake_item;
pub(crate) use decisions::{DecisionItem, Mistake, TurnItem};
pub(crate) use review_model::{LegendItem, ReviewModel};
