//! Where the games are, and which one is open.

use std::{
    ffi::OsStr,
    fs::{self, File},
    io::{self, Read},
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use super::{Daily, SavedGame, format, remove_temporary_files, write_atomically};
use crate::{config::FOLDER_NAME, rules::random_seed};

/// The data folder. It holds `games/`, the records, and `open-game` with the name of a game's file.
#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    /// Where else to leave what cannot be written here by the end of the program, best first.
    pub(super) spare: Vec<PathBuf>,
}

impl Folder {
    /// A data folder at `path`, which is created when it is first written to.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), spare: Vec::new() }
    }

    /// `fivefold` in the XDG data folder, or `fivefold-devel` with the `devel` feature.
    pub fn of_user() -> Self {
        let others =
            [dirs::state_dir(), dirs::config_dir(), dirs::cache_dir(), dirs::runtime_dir()];
        let spare = others.into_iter().flatten().map(|base| base.join(FOLDER_NAME).join("unsaved"));
        Self {
            spare: spare.collect(),
            ..Self::new(dirs::data_dir().unwrap_or_default().join(FOLDER_NAME))
        }
    }

    pub(super) fn games(&self) -> PathBuf {
        self.path.join("games")
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    fn open_game_file(&self) -> PathBuf {
        self.file("open-game")
    }

    /// An unused path for a new game. No text of the players' goes into it.
    pub(super) fn new_path(&self, saved: &SavedGame) -> PathBuf {
        let date = format::timestamp(saved.started).strftime("%FT%H%M%SZ");
        let prefix = saved.daily.map_or_else(|| format!("{date}-"), Daily::file_prefix);
        self.games().join(format!("{prefix}{:08x}.json", random_seed() as u32))
    }

    /// The file of the game that was open last. Does not look through the folder.
    pub fn open_game(&self) -> Option<PathBuf> {
        let file = self.open_game_file();
        if !file.is_file() {
            return None;
        }
        let mut name = Vec::new();
        let read = File::open(&file).and_then(|file| file.take(4096).read_to_end(&mut name));
        if let Err(error) = read {
            log::warn!("cannot read {}: {error}", file.display());
            return None;
        }
        let name = Path::new(OsStr::from_bytes(name.trim_ascii())).file_name()?;
        Some(self.games().join(name)).filter(|path| path.exists())
    }

    pub(super) fn remove_temporary_files(&self) {
        remove_temporary_files(&self.path);
        remove_temporary_files(&self.games());
    }

    pub(super) fn set_open_game(&self, path: Option<&Path>) -> io::Result<()> {
        match path.and_then(Path::file_name) {
            Some(name) => write_atomically(&self.open_game_file(), name.as_bytes()),
            None if self.open_game_file().exists() => fs::remove_file(self.open_game_file()),
            None => Ok(()),
        }
    }
}
