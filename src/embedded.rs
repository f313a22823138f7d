//! Data that is compiled in, and copies of what gettext and GLib can only read from files.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use crate::{
    config::{FOLDER_NAME, LOCALE_DIR, PACKAGE},
    store::{remove_temporary_files, write_atomically},
};

/// Each language of `po/LINGUAS`, with its compiled catalogue.
pub const CATALOGUES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// The files of `data/web`, each with its text.
pub const WEB_FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/web.rs"));
/// The same for `data/icons`.
const ICON_FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/icons.rs"));

/// The game's symbolic icons, by the `chance` of `fivefold-chance-symbolic`, each with its SVG.
pub fn icons() -> impl Iterator<Item = (&'static str, &'static str)> {
    ICON_FILES.iter().filter_map(|(file, svg)| {
        Some((file.strip_prefix("fivefold-")?.strip_suffix("-symbolic.svg")?, *svg))
    })
}

/// The folder of catalogues: the installed one, or else an unpacked copy.
pub(crate) fn locale_folder() -> Option<PathBuf> {
    let path = |language: &str| format!("{language}/LC_MESSAGES/{PACKAGE}.mo");
    let files: Vec<_> = CATALOGUES.iter().map(|(language, mo)| (path(language), *mo)).collect();
    let installed = LOCALE_DIR.map(PathBuf::from);
    installed
        .filter(|folder| files.iter().any(|(name, _)| folder.join(name).exists()))
        .or_else(|| unpack("locale", &files))
}

/// Puts `files` in the first folder that takes them, so that a read-only home costs no language.
pub fn unpack(kind: &str, files: &[(String, &[u8])]) -> Option<PathBuf> {
    for base in [dirs::cache_dir(), dirs::runtime_dir()].into_iter().flatten() {
        let folder = base.join(FOLDER_NAME).join(kind);
        match files.iter().try_for_each(|(name, content)| update(&folder.join(name), content)) {
            Ok(()) => return Some(folder),
            Err(error) => log::warn!("cannot unpack into {}: {error}", folder.display()),
        }
    }
    None
}

/// Replaces a stale or damaged file by renaming, because a running game may have it mapped.
fn update(path: &Path, content: &[u8]) -> io::Result<()> {
    if fs::read(path).is_ok_and(|found| found == content) {
        return Ok(());
    }
    path.parent().into_iter().for_each(remove_temporary_files);
    write_atomically(path, content)
}
