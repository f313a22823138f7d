//! The stored games at one moment, whether or not they have reached the disk.

use std::{
    cmp::Reverse,
    collections::HashMap,
    ffi::OsStr,
    fs, io,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use super::{Folder, LoadError, SavedGame};

/// A stored game, and enough to tell whether it has changed.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedGame {
    pub(crate) path: Arc<Path>,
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

pub struct Listing {
    /// Last changed first.
    pub games: Vec<ListedGame>,
    /// Why the folder cannot be read. Unsaved games are listed all the same.
    pub(crate) problem: Option<io::Error>,
}

impl Listing {
    pub(super) fn failed(error: io::Error) -> Self {
        Self { games: Vec::new(), problem: Some(error) }
    }

    pub(super) fn of(
        folder: &Folder,
        prefix: &str,
        unsaved: HashMap<PathBuf, Arc<SavedGame>>,
        is_deleted: impl Fn(&Path) -> bool,
    ) -> Self {
        let is_wanted = |name: &OsStr| name.as_bytes().starts_with(prefix.as_bytes());
        let (mut games, problem) = match files(folder, is_wanted) {
            Ok(files) => (files, None),
            Err(error) => (Vec::new(), Some(error)),
        };
        games.retain(|file| !unsaved.contains_key(&*file.path));
        games.extend(unsaved.into_iter().map(|(path, saved)| ListedGame {
            path: path.into(),
            modified: saved.updated,
            source: Source::Unsaved(saved),
        }));
        games
            .retain(|game| !is_deleted(&game.path) && game.path.file_name().is_some_and(is_wanted));
        games.sort_by_key(|game| Reverse(game.modified));
        Self { games, problem }
    }
}

fn files(folder: &Folder, is_wanted: impl Fn(&OsStr) -> bool) -> io::Result<Vec<ListedGame>> {
    let entries = match fs::read_dir(folder.games()) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let is_game = |name: &OsStr| name.as_bytes().ends_with(b".json") && is_wanted(name);
    let games = entries.flatten().filter(|entry| is_game(&entry.file_name()));
    let listed = games.map(|entry| {
        let metadata = entry.metadata().and_then(|data| Ok((data.modified()?, data.len())));
        // Loading such a file fails too, and reports why.
        let (modified, size) = metadata.unwrap_or((UNIX_EPOCH, 0));
        ListedGame { path: entry.path().into(), modified, source: Source::File { size } }
    });
    Ok(listed.collect())
}
