//! The store, for a program that names its own files.

use std::{io, path::PathBuf};

use super::{Folder, Notice, SavedGame, Store};

/// A handle to a thread that writes games in order, and keeps trying while it cannot. The thread
/// ends when the last clone is dropped.
#[derive(Clone, Debug)]
pub struct Saver(Store);

impl Saver {
    /// Starts the thread. `report` is called on it: with the cause when saving starts to fail, and
    /// with `None` when it works again.
    pub fn start(folder: Folder, report: impl Fn(Option<&io::Error>) + Send + 'static) -> Self {
        Self(Store::start(folder, move |notice| match notice {
            Notice::CannotSave(error) => report(Some(&error)),
            Notice::Recovered => report(None),
            _ => {}
        }))
    }

    /// Has `saved` written to `path`, in place of whatever is there, without waiting for that.
    pub fn save(&self, path: PathBuf, saved: SavedGame) {
        self.0.tell(move |ledger| {
            let id = ledger.claim(path);
            ledger.save(id, saved);
        });
    }

    /// Says which game the next start resumes.
    pub fn set_open_game(&self, path: Option<PathBuf>) {
        self.0.tell(move |ledger| {
            let id = path.map(|path| ledger.claim(path));
            ledger.set_open_game(id);
        });
    }

    /// Waits until everything so far has been tried. True if no game is left unsaved.
    pub fn flush(&self) -> bool {
        self.0.flush()
    }
}
