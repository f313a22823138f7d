//! Practice: one position at a time, on a table of its own.

mod window;

pub(crate) use window::PracticeWindow;
