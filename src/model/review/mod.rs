//! The review of a finished game.

mod decisions;
mod review_model;

pub(super) use decisions::mistake_item;
pub(crate) use decisions::{DecisionItem, TurnItem};
pub(crate) use review_model::{LegendItem, ReviewModel};
