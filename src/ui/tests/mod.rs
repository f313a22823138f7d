//! Real widgets, bound to real models. Without a display these tests say so and do nothing.

mod actions;
mod harness;
mod house_rules;
mod lifetimes;
mod screens;
