//! Replacing a file without ever leaving half of it.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

/// Whenever the process or the power ends, `path` holds either its old content or all the new.
pub(crate) fn write_atomically(path: &Path, content: &[u8]) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(content)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    // Some file systems cannot sync a folder, and the file is in place all the same.
    if let Err(error) = File::open(folder).and_then(|folder| folder.sync_all()) {
        log::debug!("cannot sync {}: {error}", folder.display());
    }
    Ok(())
}
