//! The Blueprint files that are no templates: rows, menus, alerts and simple dialogs.

use adw::prelude::*;
use gtk::gio;

/// The same in the development profile.
pub(super) const BASE_PATH: &str = "/io/github/fivefold/Fivefold";

/// A new copy of the objects in a Blueprint file.
pub(super) struct Blueprint(gtk::Builder);

impl Blueprint {
    /// `file` is a path in `data/ui`, such as `dialogs/about`.
    pub(super) fn load(file: &str) -> Self {
        Self(gtk::Builder::from_resource(&format!("{BASE_PATH}/ui/{file}.ui")))
    }

    pub(super) fn get<Object: IsA<glib::Object>>(&self, id: &str) -> Object {
        self.0.object(id).expect("the Blueprint file has this object")
    }

    pub(super) fn set_label(&self, id: &str, text: &str) {
        self.get::<gtk::Label>(id).set_label(text);
    }

    /// The object `row`, with these texts.
    pub(super) fn action_row(&self, title: &str, subtitle: &str) -> adw::ActionRow {
        let row: adw::ActionRow = self.get("row");
        row.set_title(title);
        row.set_subtitle(subtitle);
        row
    }
}

/// A menu of `menus.blp`. It is built when it is first opened, so that the window does not wait for it.
pub(super) fn attach_menu(button: &gtk::MenuButton, id: &'static str) {
    button.set_create_popup_func(move |button| {
        if button.menu_model().is_none() {
            button.set_menu_model(Some(&Blueprint::load("menus").get::<gio::MenuModel>(id)));
        }
    });
}
