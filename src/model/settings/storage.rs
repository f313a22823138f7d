//! Keeps the file of settings from losing anything: on a full disk, and while it holds the house
//! rules of version 1.1.0.

use std::{
    cell::Cell,
    fs,
    io::{ErrorKind, Write},
    rc::Rc,
};

use gtk::{gio, prelude::*};

/// Far more than the settings take.
const ROOM_BYTES: usize = 16 * 1024;

/// Holds changed settings back while writing them would destroy the file.
#[derive(Clone, Debug, Default)]
pub(super) struct Writing {
    /// True while the file holds the only copy of some house rules.
    pub(super) is_held: Rc<Cell<bool>>,
}

impl Writing {
    /// Every change counts at once in this process, and is written as soon as that is safe.
    pub(super) fn take_over(&self, settings: &gio::Settings) {
        settings.delay();
        let writing = self.clone();
        settings.connect_changed(None, move |settings, _| writing.write(settings));
    }

    pub(super) fn write(&self, settings: &gio::Settings) {
        if settings.has_unapplied() && !self.is_held.get() && has_room() {
            settings.apply();
        }
    }
}

/// On a full disk, GLib empties its key file.
fn has_room() -> bool {
    let trial = tempfile::tempfile_in(glib::user_config_dir());
    let written = trial.and_then(|mut file| file.write_all(&[0; ROOM_BYTES]));
    let failure = written.err().map(|error| error.kind());
    !matches!(failure, Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded))
}

pub(super) const OLD_RULES_KEY: &str = "house-rules";

/// Those that version 1.1.0 kept here, each as JSON.
pub(super) fn old_house_rules(settings: &gio::Settings) -> Vec<String> {
    let stored: Vec<String> = settings.get(OLD_RULES_KEY);
    if !stored.is_empty() {
        return stored;
    }
    // One bad line makes GLib drop the whole file, and replace it at the next change.
    let keyfile = fs::read(glib::user_config_dir().join("glib-2.0/settings/keyfile"));
    let keyfile = keyfile.unwrap_or_default();
    let group = settings.path().unwrap_or_default();
    in_keyfile(&String::from_utf8_lossy(&keyfile), group.trim_matches('/')).unwrap_or_default()
}

fn in_keyfile(text: &str, group: &str) -> Option<Vec<String>> {
    let header = format!("[{group}]");
    let is_header = |line: &str| line.starts_with('[') && line.ends_with(']') && line.contains('/');
    let after_header = text.lines().map(str::trim).skip_while(|line| *line != header).skip(1);
    let mut entries =
        after_header.take_while(|line| !is_header(line)).filter_map(|line| line.split_once('='));
    let (_, value) = entries.find(|(key, _)| key.trim() == OLD_RULES_KEY)?;
    glib::Variant::parse(Some(glib::VariantTy::STRING_ARRAY), value).ok()?.get()
}

#[test]
fn the_rules_are_found_beside_rubbish_and_only_in_their_own_group() {
    let text =
        "???\n[a/b]\nhouse-rules=['other']\n[a/c]\n[rubbish\nhouse-rules=['{\\n\"rolls\": 4}']\n";
    assert_eq!(in_keyfile(text, "a/c").unwrap(), ["{\n\"rolls\": 4}"]);
    assert_eq!(in_keyfile("[a/c]\ncoach=true\n[a/b]\nhouse-rules=['other']", "a/c"), None);
}
