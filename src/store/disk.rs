//! What the store asks of the disk. Tests put one that fails in its place.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{Folder, LoadError, atomic_write, json};

/// Looks at what a path holds, as [`Disk::read`] gives it, and says whether that may go.
pub(super) type Guard<'a> = &'a dyn Fn(Result<Vec<u8>, LoadError>) -> io::Result<bool>;

pub(super) trait Disk {
    fn folder(&self) -> &Folder;

    fn read(&self, path: &Path) -> Result<Vec<u8>, LoadError> {
        json::read_file(path)
    }

    /// False if `guard` has refused.
    fn write(&self, path: &Path, content: &[u8], guard: Guard) -> io::Result<bool> {
        // Asked first too, so that a full disk does not hide a refusal.
        Ok(guard(self.read(path))?
            && atomic_write::write_if(path, content, || guard(self.read(path)))?)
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
