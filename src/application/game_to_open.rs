//! A game that is about to be played, new or stored.

use std::path::PathBuf;

use crate::{
    history::{History, Renames},
    rules::Game,
    store::{GameId, LoadError, SavedGame},
};

pub(super) struct GameToOpen {
    pub(super) id: GameId,
    pub(super) saved: SavedGame,
    pub(super) renames: Renames,
    /// The file of the unfinished game whose place it takes. A daily game leads back to that.
    pub(super) interrupted: Option<PathBuf>,
}

impl GameToOpen {
    /// A new game has no file yet, so no rename applies to it.
    pub(super) fn new(game: Game) -> Self {
        Self {
            id: GameId::unused(),
            saved: SavedGame::new(game),
            renames: Renames::default(),
            interrupted: None,
        }
    }

    /// The error has `path` again, for a message. Not for the main thread.
    pub(super) fn read(history: &History, path: PathBuf) -> Result<Self, (PathBuf, LoadError)> {
        let (id, saved) = history.store().open(path.clone()).map_err(|error| (path, error))?;
        Ok(Self { id, saved, renames: history.renames(), interrupted: None })
    }
}
