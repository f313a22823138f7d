//! Replacing a file without ever leaving half of it.

use std::{
    fs::{self, DirBuilder, File},
    io::{self, Write},
    os::unix::fs::DirBuilderExt,
    path::Path,
};

use rustix::fs::{CWD, RenameFlags, renameat_with};
use tempfile::NamedTempFile;

const TEMPORARY_PREFIX: &str = ".tmp";
const TEMPORARY_LETTERS: usize = 6;

/// Whenever the process or the power ends, `path` holds either its old content or all the new.
pub fn write_atomically(path: &Path, content: &[u8]) -> io::Result<()> {
    write_beside(path, content, |new| replace(new, path)).map(drop)
}

/// The same, but only if `may_go` allows it. That is given the place of the old file, which moves.
/// True if the file has been written.
pub(super) fn write_if(
    path: &Path,
    content: &[u8],
    may_go: impl Fn(&Path) -> io::Result<bool>,
) -> io::Result<bool> {
    write_beside(path, content, |new| {
        if !may_go(path)? {
            return Ok(false);
        }
        // A sync tool takes no lock, so the old file is looked at again once it is out of its reach.
        let swap = || renameat_with(CWD, new.path(), CWD, path, RenameFlags::EXCHANGE);
        if swap().is_err() {
            // There is no old file, or this file system cannot swap.
            return replace(new, path);
        }
        let answer = may_go(new.path());
        if !matches!(answer, Ok(true)) {
            swap()?;
        }
        answer
    })
}

fn replace(new: NamedTempFile, path: &Path) -> io::Result<bool> {
    new.persist(path)?;
    Ok(true)
}

/// Gives `put_in_place` a temporary file with the content, which is on the disk.
fn write_beside(
    path: &Path,
    content: &[u8],
    put_in_place: impl FnOnce(NamedTempFile) -> io::Result<bool>,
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
    let is_written = put_in_place(file)?;
    // Some file systems cannot sync a folder, and the file is in place all the same.
    if let Err(error) = File::open(folder).and_then(|folder| folder.sync_all()) {
        log::debug!("cannot sync {}: {error}", folder.display());
    }
    Ok(is_written)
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

#[test]
fn a_change_just_after_the_comparison_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    fs::write(&path, "ours").unwrap();
    let compare_and_be_overtaken = |old: &Path| {
        let is_ours = fs::read(old)? == b"ours";
        if old == path {
            fs::write(&path, "theirs")?;
        }
        Ok(is_ours)
    };
    assert!(!write_if(&path, b"newer", compare_and_be_overtaken).unwrap());
    assert_eq!(fs::read(&path).unwrap(), b"theirs");
    assert!(write_if(&path, b"newer", |_| Ok(true)).unwrap());
    assert_eq!(fs::read(&path).unwrap(), b"newer");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
