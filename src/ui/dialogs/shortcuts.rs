//! The list of keys. GTK's own window for this is wider than a phone.

use adw::prelude::*;

use super::{group, text_row};
use crate::i18n::{gettext, pgettext};

pub(crate) fn shortcuts() -> adw::Dialog {
    let turn = [
        ("r", pgettext("shortcut", "Roll")),
        ("1...5", pgettext("shortcut", "Keep a die, or release it")),
        ("Up Down", pgettext("shortcut", "Move between boxes")),
        ("Return", pgettext("shortcut", "Score in the box")),
        ("h", pgettext("shortcut", "Show the best move")),
        ("<Control>z", pgettext("shortcut", "Take back the last box")),
    ];
    let spoken = [
        ("d", pgettext("shortcut", "Say the dice")),
        ("s", pgettext("shortcut", "Say the standings")),
        ("b", pgettext("shortcut", "Say this window’s boxes")),
    ];
    let general = [
        ("<Control>n", pgettext("shortcut", "New game")),
        ("<Control>h", pgettext("shortcut", "History and statistics")),
        ("<Control>p", pgettext("shortcut", "Print the score sheets")),
        ("<Control>comma", pgettext("shortcut", "Preferences")),
        ("F1", pgettext("shortcut", "How to play")),
        ("F10", pgettext("shortcut", "Main menu")),
        ("<Control>question", pgettext("shortcut", "Keyboard shortcuts")),
        ("<Control>w", pgettext("shortcut", "Close the window")),
        ("<Control>q", pgettext("shortcut", "Quit")),
    ];
    let groups = [
        group(&pgettext("shortcut", "Your Turn"), turn.map(row)),
        group(&pgettext("shortcut", "With a Screen Reader"), spoken.map(row)),
        group(&pgettext("shortcut", "General"), general.map(row)),
    ];
    super::page_dialog(&gettext("Keyboard Shortcuts"), &crate::ui::rows::column(groups))
}

fn row((keys, purpose): (&str, String)) -> adw::ActionRow {
    let row = text_row(&purpose, "");
    row.add_suffix(
        &gtk::ShortcutLabel::builder().accelerator(keys).valign(gtk::Align::Center).build(),
    );
    let spoken = keys
        .replace("...", " ")
        .split(' ')
        .filter_map(gtk::accelerator_parse)
        .map(|(key, held)| gtk::accelerator_get_label(key, held).into())
        .collect::<Vec<_>>();
    crate::ui::set_description(&row, &crate::words::series(spoken));
    row
}
