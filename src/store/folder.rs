//! Where the games are, which one is open, and what the store asks of the disk.

use std::{
    ffi::OsStr,
    fs,
    fs::File,
    io,
    io::Read,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use super::{LoadError, SavedGame, atomic_write, json, remove_temporary_files, write_atomically};
use crate::{
    config::FOLDER_NAME,
    rules::{Daily, random_seed},
};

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
        let date = json::timestamp(saved.started).strftime("%FT%H%M%SZ");
        let prefix = saved.game.setup().daily().map_or_else(|| format!("{date}-"), daily_prefix);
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

/// How the names of one day's files begin, so that they are found without reading any other.
pub fn daily_prefix(daily: Daily) -> String {
    format!("daily-{}-", daily.day)
}

/// Looks at what a path holds, as [`Disk::read`] gives it, and says whether that may go.
pub(super) type Guard<'a> = &'a dyn Fn(Result<Vec<u8>, LoadError>) -> io::Result<bool>;

/// Tests put a disk that fails in the place of the folder.
pub(super) trait Disk {
    fn folder(&self) -> &Folder;

    fn read(&self, path: &Path) -> Result<Vec<u8>, LoadError> {
        json::read_file(path)
    }

    /// False if `guard` has refused.
    fn write(&self, path: &Path, content: &[u8], guard: Guard) -> io::Result<bool> {
        // Asked first too, so that a full disk does not hide a refusal.
        Ok(guard(self.read(path))?
            && atomic_write::write_if(path, content, |old| guard(self.read(old)))?)
    }

    /// False if `guard` has refused.
    fn remove(&self, path: &Path, guard: Guard) -> io::Result<bool> {
        let _lock = path.parent().and_then(atomic_write::lock);
        if !guard(self.read(path))? {
            return Ok(false);
        }
        match fs::remove_file(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(true),
        }
    }

    fn read_open_game(&self) -> Option<PathBuf> {
        self.folder().open_game()
    }

    fn write_open_game(&self, path: Option<&Path>) -> io::Result<()> {
        self.folder().set_open_game(path)
    }
}

impl Disk for Folder {
    fn folder(&self) -> &Folder {
        self
    }
}
