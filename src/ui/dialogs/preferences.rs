//! The switches and the computers' pace.

use adw::subclass::prelude::*;
use gtk::prelude::*;

use super::set_up_dialog;
use crate::{model::settings::Settings, ui::widgets::ScrollingColumn};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/dialogs/preferences.ui")]
    pub(crate) struct PreferencesDialog {
        #[template_child]
        pub(super) sound: TemplateChild<adw::SwitchRow>,
        #[template_child]
        pub(super) sort_dice: TemplateChild<adw::SwitchRow>,
        #[template_child]
        pub(super) one_window: TemplateChild<adw::SwitchRow>,
        #[template_child]
        pub(super) pace: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub(super) coach: TemplateChild<adw::SwitchRow>,
        #[template_child]
        pub(super) show_chances: TemplateChild<adw::SwitchRow>,
    }

    template_subclass!(PreferencesDialog: adw::Dialog, uses [ScrollingColumn]);

    impl ObjectImpl for PreferencesDialog {}
    impl WidgetImpl for PreferencesDialog {}
    impl AdwDialogImpl for PreferencesDialog {}
}

widget_wrapper!(PreferencesDialog: adw::Dialog);

impl PreferencesDialog {
    pub(crate) fn new(settings: &Settings) -> Self {
        let dialog: Self = glib::Object::new();
        let imp = dialog.imp();
        settings.bind_pace(&*imp.pace, "selected");
        for (key, row) in [
            ("sound", &imp.sound),
            ("sort-dice", &imp.sort_dice),
            ("one-window", &imp.one_window),
            ("coach", &imp.coach),
            ("show-chances", &imp.show_chances),
        ] {
            settings.bind(key, &**row, "active");
        }
        set_up_dialog(&dialog);
        dialog
    }
}
