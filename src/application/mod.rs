//! The `fivefold` program: start-up, the application's actions, and which window is shown when.

mod actions;
mod app;
mod daily_and_practice;
mod environment;
mod game_to_open;
mod in_view;
mod launch;
mod logging;
mod narrator;
mod options;
mod player_windows;
mod program;
mod shared_shape;
mod sharing;
mod sound;
mod stay_awake;
mod storage;

pub(crate) use program::run;
