//! The computers' pace and the coach.

use adw::{prelude::*, subclass::prelude::*};

use super::set_up_dialog;
use crate::model::settings::Settings;

/// libadwaita asks for 360, but without a compositor the narrowest window has a frame within that.
const MIN_WIDTH: i32 = 340;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/dialogs/preferences.ui")]
    pub(crate) struct PreferencesDialog {
        #[template_child]
        pub(super) pace: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub(super) coach: TemplateChild<adw::SwitchRow>,
    }

    template_subclass!(PreferencesDialog: adw::PreferencesDialog);

    impl ObjectImpl for PreferencesDialog {}
    impl WidgetImpl for PreferencesDialog {}
    impl AdwDialogImpl for PreferencesDialog {}
    impl PreferencesDialogImpl for PreferencesDialog {}
}

widget_wrapper!(PreferencesDialog: adw::PreferencesDialog, adw::Dialog);

impl PreferencesDialog {
    pub(crate) fn new(settings: &Settings) -> Self {
        let dialog: Self = glib::Object::new();
        settings.bind_pace(&*dialog.imp().pace, "selected");
        settings.bind("coach", &*dialog.imp().coach, "active");
        if let Some(content) = dialog.imp().coach.ancestor(adw::BreakpointBin::static_type()) {
            content.set_width_request(MIN_WIDTH);
        }
        set_up_dialog(&dialog);
        dialog
    }
}
