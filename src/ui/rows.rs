//! Rows and groups that show text as text. libadwaita's take markup unless told otherwise.

use adw::prelude::*;

pub(super) fn text_row(title: &str, subtitle: &str) -> adw::ActionRow {
    let row = adw::ActionRow::builder().use_markup(false).build();
    row.set_title(title);
    row.set_subtitle(subtitle);
    row
}

pub(super) fn group(
    title: &str,
    rows: impl IntoIterator<Item = impl IsA<gtk::Widget>>,
) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder().title(glib::markup_escape_text(title)).build();
    for row in rows {
        group.add(&row);
    }
    group
}

pub(super) fn described(group: adw::PreferencesGroup, description: &str) -> adw::PreferencesGroup {
    group.set_description(Some(&glib::markup_escape_text(description)));
    group
}
