//! Real widgets, bound to real models. They need a display, so they are ignored unless asked for:
//! `cargo test -- --include-ignored`.

mod actions;
mod harness;
mod house_rules;
mod lifetimes;
mod screens;
