//! Tests of everything that needs no toolkit.

mod dice;
mod game;
mod scoring;
mod support;
