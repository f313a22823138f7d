//! The `fivefold` program: start-up, the application's actions, and which window is shown when.

mod actions;
mod app;
mod daily_and_practice;
mod game_to_open;
mod invitations;
mod narrator;
mod options;
mod player_windows;
mod process;
mod program;
mod shared_shape;
mod sharing;
mod sound;
mod storage;
mod tones;
mod visible_player;

pub(crate) use program::run;
