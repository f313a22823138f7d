//! What is remembered between starts, in GSettings.

mod old_house_rules;
mod preferences;
mod writing;

pub(crate) use preferences::{Pace, Settings, WindowShape};
