//! Replacing a file without ever leaving half of it.

use std::{
    fs::{self, DirBuilder, File},
    io::{self, Write},
    os::unix::fs::DirBuilderExt,
    path::Path,
};

const TEMPORARY_PREFIX: &str = ".tmp";
const TEMPORARY_LETTERS: usize = 6;

/// Whenever the process or the power ends, `path` holds either its old content or all the new.
pub fn write_atomically(path: &Path, content: &[u8]) -> io::Result<()> {
    write_if(path, content, || Ok(true)).map(drop)
}

/// The same, but only if `still_wanted` says so at the last moment. True if it did.
pub(super) fn write_if(
    path: &Path,
    content: &[u8],
    still_wanted: impl FnOnce() -> io::Result<bool>,
) -> io::Result<bool> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    let _lock = lock(folder);
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .rand_bytes(TEMPORARY_LETTERS)
        .tempfile_in(folder)?;
    file.write_all(content)?;
    file.as_file().sync_all()?;
    if !still_wanted()? {
        return Ok(false);
    }
    file.persist(path)?;
    // Some file systems cannot sync a folder, and the file is in place all the same.
    if let Err(error) = File::open(folder).and_then(|folder| folder.sync_all()) {
        log::debug!("cannot sync {}: {error}", folder.display());
    }
    Ok(true)
}

/// Keeps other copies of the game from writing in `folder`, where its file system has locks.
pub(super) fn lock(folder: &Path) -> Option<File> {
    let locked = File::open(folder).and_then(|file| file.lock().map(|()| file));
    locked.inspect_err(|error| log::debug!("cannot lock {}: {error}", folder.display())).ok()
}

/// Removes what writers that were killed have left in `folder`.
pub fn remove_temporary_files(folder: &Path) {
    // A writer that lives holds the lock for as long as it has a temporary file.
    let _lock = lock(folder);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let letters = name.to_str().and_then(|name| name.strip_prefix(TEMPORARY_PREFIX));
        let is_ours = letters.is_some_and(|letters| {
            letters.len() == TEMPORARY_LETTERS && letters.chars().all(|c| c.is_ascii_alphanumeric())
        });
        if is_ours && let Err(error) = fs::remove_file(entry.path()) {
            log::warn!("cannot remove {}: {error}", entry.path().display());
        }
    }
}
