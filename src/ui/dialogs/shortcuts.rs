//! The list of keys. GTK's own window for this is wider than a phone.

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;

use super::{
    set_up_dialog,
    shortcut_row::{ShortcutItem, ShortcutRow},
};
use crate::ui::{
    lists,
    shortcuts::{SHORTCUTS, Section},
    widgets::ScrollingColumn,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/dialogs/shortcuts.ui")]
    pub(crate) struct ShortcutsDialog {
        #[template_child]
        pub(super) turn: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) real_dice: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) screen_reader: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) general: TemplateChild<adw::PreferencesGroup>,
    }

    template_subclass!(ShortcutsDialog: adw::Dialog, uses [ScrollingColumn]);

    impl ObjectImpl for ShortcutsDialog {}
    impl WidgetImpl for ShortcutsDialog {}
    impl AdwDialogImpl for ShortcutsDialog {}
}

widget_wrapper!(ShortcutsDialog: adw::Dialog);

impl ShortcutsDialog {
    pub(crate) fn new() -> Self {
        let dialog: Self = glib::Object::new();
        let imp = dialog.imp();
        lists::bind_group(&imp.turn, &items(Section::Turn), ShortcutRow::new);
        lists::bind_group(&imp.real_dice, &items(Section::RealDice), ShortcutRow::new);
        lists::bind_group(&imp.screen_reader, &items(Section::ScreenReader), ShortcutRow::new);
        lists::bind_group(&imp.general, &items(Section::General), ShortcutRow::new);
        set_up_dialog(&dialog);
        dialog
    }
}

fn items(section: Section) -> gio::ListStore {
    SHORTCUTS
        .iter()
        .filter(|shortcut| shortcut.section == section)
        .map(|shortcut| ShortcutItem::new((shortcut.title)(), shortcut.keys.accelerator()))
        .collect()
}
