//! Positions to choose a move in, and to be told at once what it was worth.

mod exercises;
mod practice_model;

pub(crate) use exercises::{Course, Exercise, PracticeRequest};
pub(crate) use practice_model::PracticeModel;
