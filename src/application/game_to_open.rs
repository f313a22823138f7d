//! What the application needs to open a game, new or stored.

use std::path::PathBuf;

use crate::{
    history::{History, Renames},
    store::{GameId, LoadError, SavedGame},
};

pub(super) struct GameToOpen {
    pub(super) id: GameId,
    pub(super) saved: SavedGame,
    pub(super) renames: Renames,
}

impl GameToOpen {
    /// One that has no file yet, and so is under today's names.
    pub(super) fn new(saved: SavedGame) -> Self {
        Self { id: GameId::unused(), saved, renames: Renames::default() }
    }

    /// The error has `path` again, for a message. Not for the main thread.
    pub(super) fn read(history: &History, path: PathBuf) -> Result<Self, (PathBuf, LoadError)> {
        let (id, saved) = history.store().open(path.clone()).map_err(|error| (path, error))?;
        Ok(Self { id, saved, renames: history.renames() })
    }
}
