//! One line of the list of keys.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{model::objects::list_item, ui::a11y::speech, words::join};

list_item! {
    ShortcutItem in shortcut_item {
        title: String,
        accelerator: String,
    }
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/dialogs/shortcut_row.ui")]
    #[properties(wrapper_type = super::ShortcutRow)]
    pub(crate) struct ShortcutRow {
        #[property(get, construct_only)]
        item: RefCell<Option<ShortcutItem>>,
    }

    template_subclass!(ShortcutRow: adw::ActionRow);

    #[glib::derived_properties]
    impl ObjectImpl for ShortcutRow {}
    impl WidgetImpl for ShortcutRow {}
    impl ListBoxRowImpl for ShortcutRow {}
    impl PreferencesRowImpl for ShortcutRow {}
    impl ActionRowImpl for ShortcutRow {}
}

row_wrapper!(ShortcutRow: adw::ActionRow);

impl ShortcutRow {
    pub(crate) fn new(item: &ShortcutItem) -> Self {
        let row: Self = glib::Object::builder().property("item", item).build();
        speech::set_description(&row, &key_names(&item.accelerator()));
        row
    }
}

/// "Ctrl+Z" or "Up, Down", for a screen reader.
fn key_names(accelerator: &str) -> String {
    let keys = accelerator.split([' ', '.']).filter(|key| !key.is_empty());
    let keys = keys.filter_map(gtk::accelerator_parse);
    join::with_commas(keys.map(|(key, held)| gtk::accelerator_get_label(key, held).into()))
}
