//! The preferences, which are remembered between starts.

mod keys;
mod old_house_rules;
mod writing;

pub(crate) use keys::{Pace, Settings, WindowShape};
