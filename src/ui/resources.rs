//! The Blueprint files and icons that are compiled into the program.

use gtk::{gdk, gio, prelude::*};

use super::style;
use crate::{config::APP_ID, words::players};

/// The same in the development profile.
const BASE_PATH: &str = "/io/github/fivefold/Fivefold";

/// Call once, after GTK has started and before the application starts up.
///
/// GTK reads the icon theme on another thread. Left alone, start-up would wait for that twice: to
/// add the icons below the application's base path, and to look for the default icon.
pub(crate) fn register(application: &impl IsA<gio::Application>) {
    gio::resources_register_include!("fivefold.gresource").expect("the build made the resources");
    application.set_resource_base_path(None);
    gtk::Window::set_default_icon_name(APP_ID);
}

/// Call once, after the application has started up.
pub(crate) fn set_up_appearance() {
    if let Some(display) = gdk::Display::default() {
        gtk::IconTheme::for_display(&display).add_resource_path(&format!("{BASE_PATH}/icons"));
    }
    // GTK goes by its own catalogue, which may be in a language that the game does not speak.
    gtk::Widget::set_default_direction(if players::language_runs_right_to_left() {
        gtk::TextDirection::Rtl
    } else {
        gtk::TextDirection::Ltr
    });
    style::load();
}

/// A new copy of the object `id` of a Blueprint file that is no template, such as `dialogs/about`.
pub(super) fn build<Object: IsA<glib::Object>>(file: &str, id: &str) -> Object {
    let builder = gtk::Builder::from_resource(&format!("{BASE_PATH}/ui/{file}.ui"));
    builder.object(id).expect("the Blueprint file has this object")
}
