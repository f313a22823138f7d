//! The review of a finished game.

mod decisions;
mod review_model;

pub(crate) use decisions::{DecisionItem, MoveLine, TurnItem};
pub(crate) use review_model::{LegendItem, ReviewModel};
