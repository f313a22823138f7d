//! Finds the house rules that version 1.1.0 kept in the settings.

use std::fs;

use gtk::{gio, prelude::*};

pub(super) const OLD_RULES_KEY: &str = "house-rules";

/// Each is a text of JSON.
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
