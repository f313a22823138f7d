//! The files in the folder of games.

use std::{
    fs, io,
    os::unix::ffi::OsStrExt,
    path::PathBuf,
    time::{SystemTime, UNIX_EPOCH},
};

use super::Folder;

/// A game file, and enough to tell whether it has changed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ListedFile {
    pub(crate) path: PathBuf,
    pub(crate) modified: SystemTime,
    size: u64,
}

impl Folder {
    /// The game files, last written first.
    pub(crate) fn list(&self) -> io::Result<Vec<ListedFile>> {
        let entries = match fs::read_dir(self.games()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let games =
            entries.flatten().filter(|entry| entry.file_name().as_bytes().ends_with(b".json"));
        let mut listed: Vec<_> = games
            .map(|entry| {
                let metadata = entry.metadata().and_then(|data| Ok((data.modified()?, data.len())));
                // Loading such a file fails too, and reports why.
                let (modified, size) = metadata.unwrap_or((UNIX_EPOCH, 0));
                ListedFile { path: entry.path(), modified, size }
            })
            .collect();
        listed.sort_by_key(|file| std::cmp::Reverse(file.modified));
        Ok(listed)
    }
}
