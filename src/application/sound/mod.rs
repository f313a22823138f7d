//! The game's sounds: made in `tones`, chosen in `cues`, and played by `speaker`.

mod cues;
mod speaker;
mod tones;

pub(super) use cues::subscribe;
pub(super) use speaker::Speaker;
