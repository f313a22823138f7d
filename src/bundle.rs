//! Embedded data that gettext and GLib can only read from files.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use crate::{
    config::{LOCALE_DIR, PACKAGE},
    store::write_atomically,
};

const CATALOGUES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// The folder of catalogues: the installed one, or else an unpacked copy.
pub(crate) fn locale_folder() -> Option<PathBuf> {
    let place = |language: &str| format!("{language}/LC_MESSAGES/{PACKAGE}.mo");
    let files: Vec<_> = CATALOGUES.iter().map(|(language, mo)| (place(language), *mo)).collect();
    let installed = LOCALE_DIR.map(PathBuf::from);
    installed
        .filter(|folder| files.iter().any(|(name, _)| folder.join(name).exists()))
        .or_else(|| unpack("locale", &files))
}

#[cfg(feature = "gui")]
pub(crate) fn schema_folder() -> Option<PathBuf> {
    let compiled = include_bytes!(concat!(env!("OUT_DIR"), "/gschemas.compiled"));
    unpack("schemas", &[("gschemas.compiled".to_owned(), compiled)])
}

/// Puts `files` in the first folder that takes them, so that a read-only home costs no language.
fn unpack(kind: &str, files: &[(String, &[u8])]) -> Option<PathBuf> {
    let bases = [dirs::cache_dir(), dirs::runtime_dir()].into_iter().flatten();
    bases.map(|base| base.join(PACKAGE).join(kind)).find(|folder| {
        files.iter().all(|(name, content)| ensure(&folder.join(name), content).is_ok())
    })
}

/// Replaces a stale or damaged file by renaming, because a running game may have it mapped.
fn ensure(path: &Path, content: &[u8]) -> io::Result<()> {
    if fs::read(path).is_ok_and(|found| found == content) {
        return Ok(());
    }
    write_atomically(path, content)
}
