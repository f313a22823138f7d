//! The stored games at one moment, whether or not they have reached the disk.

use std::{
    cmp::Reverse,
    collections::HashMap,
    fs, io,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use super::{Folder, LoadError, SavedGame};

/// A stored game, and enough to tell whether it has changed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ListedGame {
    pub(crate) path: PathBuf,
    pub(crate) modified: SystemTime,
    source: Source,
}

#[derive(Clone, Debug, PartialEq)]
enum Source {
    File { size: u64 },
    Unsaved(Arc<SavedGame>),
}

impl ListedGame {
    /// Not for the main thread. It runs on the caller's, so that a long history delays no save.
    pub(crate) fn load(&self) -> Result<SavedGame, LoadError> {
        match &self.source {
            Source::File { .. } => SavedGame::load(&self.path),
            Source::Unsaved(saved) => Ok(SavedGame::clone(saved)),
        }
    }
}

pub(crate) struct Listing {
    /// Last changed first.
    pub(crate) games: Vec<ListedGame>,
    /// Why the folder cannot be read. Unsaved games are listed all the same.
    pub(crate) problem: Option<io::Error>,
}

impl Listing {
    /// Reads the games one by one, and leaves out those that cannot be. Not for the main thread.
    pub(crate) fn readable(&self) -> impl Iterator<Item = SavedGame> {
        self.games.iter().filter_map(|file| file.load().ok())
    }

    pub(super) fn of(
        folder: &Folder,
        unsaved: HashMap<PathBuf, Arc<SavedGame>>,
        is_deleted: impl Fn(&Path) -> bool,
    ) -> Self {
        let (mut games, problem) = match files(folder) {
            Ok(files) => (files, None),
            Err(error) => (Vec::new(), Some(error)),
        };
        games.retain(|file| !unsaved.contains_key(&file.path));
        games.extend(unsaved.into_iter().map(|(path, saved)| ListedGame {
            path,
            modified: saved.updated,
            source: Source::Unsaved(saved),
        }));
        games.retain(|game| !is_deleted(&game.path));
        games.sort_by_key(|game| Reverse(game.modified));
        Self { games, problem }
    }
}

fn files(folder: &Folder) -> io::Result<Vec<ListedGame>> {
    let entries = match fs::read_dir(folder.games()) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let games = entries.flatten().filter(|entry| entry.file_name().as_bytes().ends_with(b".json"));
    let listed = games.map(|entry| {
        let metadata = entry.metadata().and_then(|data| Ok((data.modified()?, data.len())));
        // Loading such a file fails too, and reports why.
        let (modified, size) = metadata.unwrap_or((UNIX_EPOCH, 0));
        ListedGame { path: entry.path(), modified, source: Source::File { size } }
    });
    Ok(listed.collect())
}
