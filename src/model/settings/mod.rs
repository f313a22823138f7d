//! The preferences, which are remembered between starts.

mod keys;
mod storage;

pub(crate) use keys::{Pace, Settings, WindowShape};
