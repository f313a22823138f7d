//! A running game without windows: the model, saving, the computers' turns, hints and the coach.

mod autosave;
mod coach;
mod computer;
mod running_game;
mod solver_source;
#[cfg(test)]
mod tests;

pub(crate) use autosave::Autosave;
pub(crate) use running_game::{Session, SessionEvent};
pub(crate) use solver_source::SolverSource;
