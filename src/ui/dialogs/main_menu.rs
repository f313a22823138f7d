//! Preferences, Keyboard Shortcuts and About.

use adw::prelude::*;

use crate::{
    config::{APP_ID, VERSION},
    i18n::{gettext_f, pgettext},
    model::settings::Settings,
    rules::Rules,
    ui::{
        a11y::{focus, speech},
        blueprint::Blueprint,
        game_window::set_up_dialog,
        input::shortcuts::{SHORTCUTS, Section, Shortcut},
    },
    words::join,
};

pub(crate) fn preferences_dialog(settings: &Settings) -> adw::Dialog {
    let parts = Blueprint::load("dialogs/preferences");
    settings.bind_pace(&parts.get::<adw::ComboRow>("pace"), "selected");
    for (key, row) in [
        ("sound", "sound"),
        ("sort-dice", "sort_dice"),
        ("one-window", "one_window"),
        ("coach", "coach"),
        ("show-chances", "show_chances"),
    ] {
        settings.bind(key, &parts.get::<adw::SwitchRow>(row), "active");
    }
    let dialog = parts.get("dialog");
    set_up_dialog(&dialog);
    dialog
}

/// `gtk::ShortcutsWindow` is wider than a phone, and libadwaita has its own only from 1.8.
pub(crate) fn shortcuts_dialog(rules: &Rules) -> adw::Dialog {
    let parts = Blueprint::load("dialogs/shortcuts");
    for shortcut in SHORTCUTS {
        let group = match shortcut.section {
            Section::Turn => "turn",
            Section::RealDice => "real_dice",
            Section::ScreenReader => "screen_reader",
            Section::General => "general",
        };
        parts.get::<adw::PreferencesGroup>(group).add(&shortcut_row(shortcut, rules));
    }
    let dialog = parts.get("dialog");
    set_up_dialog(&dialog);
    dialog
}

fn shortcut_row(shortcut: &Shortcut, rules: &Rules) -> adw::ActionRow {
    let parts = Blueprint::load("dialogs/shortcut_row");
    let accelerator = shortcut.keys.accelerator(rules);
    parts.get::<gtk::ShortcutLabel>("keys").set_accelerator(&accelerator);
    let row = parts.action_row(&(shortcut.title)(), "");
    speech::set_description(&row, &key_names(&accelerator));
    row
}

/// "Ctrl+Z", "Up, Down" or "1 to 5", for a screen reader.
fn key_names(accelerator: &str) -> String {
    if let Some((first, last)) = accelerator.split_once("...") {
        // Translators: a range of keys, such as 1 to 5.
        return gettext_f("{first} to {last}", &[("first", &first), ("last", &last)]);
    }
    let keys = accelerator.split(' ').filter_map(gtk::accelerator_parse);
    join::with_commas(keys.map(|(key, held)| {
        // Speech leaves punctuation out.
        gtk::accelerator_get_label(key, held)
            .replace(',', &pgettext("key", "Comma"))
            .replace('?', &pgettext("key", "Question Mark"))
    }))
}

pub(crate) fn about_dialog() -> adw::AboutDialog {
    let dialog: adw::AboutDialog = Blueprint::load("dialogs/about").get("about");
    dialog.set_application_icon(APP_ID);
    dialog.set_version(VERSION);
    dialog.connect_map(|dialog| focus::move_to_first_row(dialog.upcast_ref()));
    dialog
}
