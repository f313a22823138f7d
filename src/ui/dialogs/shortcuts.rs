//! The list of keys. GTK's own window for this is wider than a phone.

use adw::prelude::*;

use crate::i18n::{gettext, pgettext};

pub(crate) fn shortcuts() -> adw::Dialog {
    let turn = [
        ("r", pgettext("shortcut", "Roll")),
        ("1...5", pgettext("shortcut", "Keep a die, or release it")),
        ("Up Down", pgettext("shortcut", "Move between boxes")),
        ("Return", pgettext("shortcut", "Score in the box")),
    ];
    let general = [
        ("<Control>n", pgettext("shortcut", "New game")),
        ("F10", pgettext("shortcut", "Main menu")),
        ("<Control>question", pgettext("shortcut", "Keyboard shortcuts")),
        ("<Control>w", pgettext("shortcut", "Close the window")),
        ("<Control>q", pgettext("shortcut", "Quit")),
    ];
    let groups = [
        group(&pgettext("shortcut", "Your Turn"), &turn),
        group(&pgettext("shortcut", "General"), &general),
    ];
    super::page_dialog(&gettext("Keyboard Shortcuts"), groups)
}

fn group(title: &str, shortcuts: &[(&str, String)]) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder().title(title).build();
    for (keys, purpose) in shortcuts {
        let row = adw::ActionRow::builder().use_markup(false).title(purpose).build();
        let keys =
            gtk::ShortcutLabel::builder().accelerator(*keys).valign(gtk::Align::Center).build();
        row.add_suffix(&keys);
        row.upcast_ref::<gtk::Widget>()
            .update_relation(&[gtk::accessible::Relation::DescribedBy(&[keys.upcast_ref()])]);
        group.add(&row);
    }
    group
}
