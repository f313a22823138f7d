//! The menus of `data/ui/menus.blp`.

use gtk::gio;

use super::resources;

/// The menu is built when it is first opened, so that the window does not wait for it.
pub(super) fn attach(button: &gtk::MenuButton, id: &'static str) {
    button.set_create_popup_func(move |button| {
        if button.menu_model().is_none() {
            button.set_menu_model(Some(&resources::build::<gio::MenuModel>("menus", id)));
        }
    });
}
