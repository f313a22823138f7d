//! The set-up of a game while it is being edited.

mod lineup;
mod lobby;
mod seat;
mod setup_model;

pub(crate) use lineup::{GameMode, Lineup};
pub(crate) use lobby::LobbyModel;
pub(crate) use seat::SeatModel;
pub(crate) use setup_model::SetupModel;
