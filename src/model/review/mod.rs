//! The review of a finished game.

mod charts;
mod decisions;
mod past_sheet;
mod review_model;

pub(super) use decisions::mistake_item;
pub(crate) use decisions::{DecisionItem, MoveLine, TurnItem};
pub(crate) use past_sheet::{PastBox, PastSheet};
pub(crate) use review_model::{LegendItem, ReviewModel};
