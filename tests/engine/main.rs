//! Tests of everything that needs no toolkit.

mod bonuses;
mod dice;
mod game;
mod reference;
mod scoring;
mod store;
mod support;
mod undo;
