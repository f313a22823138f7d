//! Where the games are, and which one is open.

use std::{
    ffi::OsStr,
    fs::{self, File},
    io::{self, Read, Write},
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

use super::{SavedGame, format};
use crate::{config::PACKAGE, rules::random_seed};

/// Holds `games/`, and `open-game` with the name of a file in it.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

/// A game file, and enough to tell whether it has changed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Listed {
    pub(crate) path: PathBuf,
    pub(crate) modified: SystemTime,
    size: u64,
}

impl Folder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// `fivefold` in the XDG data folder.
    pub fn of_user() -> Self {
        Self(dirs::data_dir().unwrap_or_default().join(PACKAGE))
    }

    fn games(&self) -> PathBuf {
        self.0.join("games")
    }

    fn pointer(&self) -> PathBuf {
        self.0.join("open-game")
    }

    /// A place for a new game. No text of the players' goes into it.
    pub fn new_path(&self, saved: &SavedGame) -> PathBuf {
        let date = format::timestamp(saved.started).strftime("%FT%H%M%SZ");
        self.games().join(format!("{date}-{:08x}.json", random_seed() as u32))
    }

    /// The file of the game that was open last. Does not look through the folder.
    pub fn open_game(&self) -> Option<PathBuf> {
        let mut name = Vec::new();
        let pointer = Some(self.pointer()).filter(|pointer| pointer.is_file())?;
        File::open(pointer).ok()?.take(4096).read_to_end(&mut name).ok()?;
        let name = Path::new(OsStr::from_bytes(name.trim_ascii())).file_name()?;
        Some(self.games().join(name)).filter(|path| path.exists())
    }

    pub(super) fn set_open_game(&self, path: Option<&Path>) -> io::Result<()> {
        match path.and_then(Path::file_name) {
            Some(name) => write_atomically(&self.pointer(), name.as_bytes()),
            None if self.pointer().exists() => fs::remove_file(self.pointer()),
            None => Ok(()),
        }
    }

    /// The game files, last written first.
    pub(crate) fn list(&self) -> io::Result<Vec<Listed>> {
        let entries = match fs::read_dir(self.games()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let games =
            entries.flatten().filter(|entry| entry.file_name().as_bytes().ends_with(b".json"));
        let mut listed: Vec<_> = games
            .map(|entry| {
                let facts = entry.metadata().and_then(|facts| Ok((facts.modified()?, facts.len())));
                let (modified, size) = facts.unwrap_or((UNIX_EPOCH, 0));
                Listed { path: entry.path(), modified, size }
            })
            .collect();
        listed.sort_by_key(|file| std::cmp::Reverse(file.modified));
        Ok(listed)
    }
}

/// Whenever the process or the power ends, `path` holds either its old content or all the new.
pub(crate) fn write_atomically(path: &Path, content: &[u8]) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(content)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    // Some file systems cannot sync a folder, and the file is in place all the same.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
