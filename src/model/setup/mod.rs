//! The set-up of a game while it is being edited.

mod company;
mod known_names;
mod lineup;
mod seat;
mod setup_model;

pub(crate) use company::Company;
pub(crate) use lineup::Lineup;
pub(crate) use seat::SeatModel;
pub(crate) use setup_model::SetupModel;
