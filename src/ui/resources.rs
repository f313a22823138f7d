//! The Blueprint files and icons that are compiled into the program.

use gtk::{gio, prelude::*};

use super::style;
use crate::{config::APP_ID, words::players};

/// The same in the development profile. GTK finds the icons below it.
pub(crate) const BASE_PATH: &str = "/io/github/fivefold/Fivefold";

/// Call once, before the application starts up.
pub(crate) fn register() {
    gio::resources_register_include!("fivefold.gresource").expect("the build made the resources");
}

/// Call once, after the application has started up.
pub(crate) fn set_up_appearance() {
    gtk::Window::set_default_icon_name(APP_ID);
    if players::language_runs_right_to_left() {
        gtk::Widget::set_default_direction(gtk::TextDirection::Rtl);
    }
    style::load();
}

/// A new copy of the object `id` of a Blueprint file that is no template, such as `dialogs/about`.
pub(super) fn build<Object: IsA<glib::Object>>(file: &str, id: &str) -> Object {
    let builder = gtk::Builder::from_resource(&format!("{BASE_PATH}/ui/{file}.ui"));
    builder.object(id).expect("the Blueprint file has this object")
}
