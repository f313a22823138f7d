//! What could not be written by the end of the program, left in another folder for the next start.

use std::{
    ffi::OsString,
    fs::{self, File},
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use serde::{Deserialize, Serialize};

use super::{Edit, Folder, LoadError, json, write_atomically};

/// Each has a file of its own.
#[derive(Debug, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Unsaved {
    Game {
        /// The name of its file among the games.
        file: OsString,
        /// The hash of what that file held, if there was one.
        replaces: Option<u64>,
        is_open: bool,
        content: String,
    },
    Edit(Edit),
}

/// A spare file. Its lock keeps another copy of the program from taking it back too.
pub(super) struct SpareFile {
    pub(super) path: PathBuf,
    pub(super) holds_a_game: bool,
    _locked: File,
}

impl SpareFile {
    pub(super) fn remove(self) {
        if let Err(error) = fs::remove_file(&self.path) {
            log::warn!("cannot remove {}: {error}", self.path.display());
        }
    }
}

/// Uses the first spare folder that takes it. False if none does.
pub(super) fn put_aside(folder: &Folder, unsaved: &Unsaved) -> bool {
    let content = json::to_string(unsaved);
    let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
    let name = format!("{now:020}-{:08x}.json", rand::random::<u32>());
    folder.spare.iter().map(|spare| spare.join(&name)).any(|path| {
        let written = write_atomically(&path, content.as_bytes());
        written.inspect_err(|error| log::warn!("cannot write {}: {error}", path.display())).is_ok()
    })
}

/// Oldest first, each with its file. One that cannot be read is left alone.
pub(super) fn find(folder: &Folder) -> Vec<(SpareFile, Unsaved)> {
    let entries = folder.spare.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "json"));
    paths.sort_by(|one, other| one.file_name().cmp(&other.file_name()));
    paths.into_iter().filter_map(claim).collect()
}

fn claim(path: PathBuf) -> Option<(SpareFile, Unsaved)> {
    let unsaved = read(&path)
        .inspect_err(|error| log::warn!("cannot read {}: {error}", path.display()))
        .ok()?;
    let file = File::open(&path).ok()?;
    if matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) {
        return None;
    }
    let holds_a_game = matches!(unsaved, Unsaved::Game { .. });
    Some((SpareFile { path, holds_a_game, _locked: file }, unsaved))
}

fn read(path: &Path) -> Result<Unsaved, LoadError> {
    let value = json::parse(&json::read_file(path)?)?;
    Unsaved::deserialize(&value).or(Err(LoadError::BadField("game")))
}
