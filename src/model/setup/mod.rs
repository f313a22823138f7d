//! The set-up of a game while it is being edited.

mod lineup;
mod setup_model;

pub(crate) use lineup::{GameMode, Lineup};
pub(crate) use setup_model::{SeatModel, SetupModel};
