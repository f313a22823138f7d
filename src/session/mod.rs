//! A running game without windows: the model, saving, the computers' turns, hints and the coach.

mod advice;
mod autosave;
mod running_game;
#[cfg(test)]
mod tests;

pub(crate) use advice::SolverSource;
pub(crate) use autosave::Autosave;
pub(crate) use running_game::{Session, SessionEvent};
