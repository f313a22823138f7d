//! Tests of everything that needs no toolkit.

mod bonuses;
mod cli;
mod computers;
mod dice;
mod game;
mod plain_solver;
mod referee;
mod reference;
mod review;
mod scoring;
mod solver;
mod store;
mod support;
mod undo;
