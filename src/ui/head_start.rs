//! Work that the first window need not wait for.

use gtk::{gio, glib, pango, prelude::*};

use super::children;
use crate::config::APP_ID;

/// Runs the application's own `start_up`, without what GTK would do in vain on the way.
pub(super) fn start_toolkit(application: &gio::Application, start_up: impl FnOnce()) {
    spare_the_icon_theme(application);
    without_gtk_s_theme(start_up);
}

/// GTK reads the icon theme on another thread, but starts over on the main one if it is asked for
/// an icon early or given a further folder. So the game's icons lie in the folder that libadwaita adds.
fn spare_the_icon_theme(application: &gio::Application) {
    gtk::Window::set_default_icon_name(APP_ID);
    application.set_resource_base_path(None);
}

/// GTK parses its own theme a moment before libadwaita replaces it, which is a tenth of the time to
/// the first window. While `start` runs, an empty file stands in for that theme.
fn without_gtk_s_theme(start: impl FnOnce()) {
    let bytes =
        glib::Bytes::from_static(include_bytes!(concat!(env!("OUT_DIR"), "/no-theme.gresource")));
    // With GTK_THEME set, libadwaita leaves the theme in place.
    let stand_in =
        gio::Resource::from_data(&bytes).ok().filter(|_| std::env::var_os("GTK_THEME").is_none());
    // The last to be registered wins, and GTK's own wait for the first look-up.
    let _ = gio::resources_get_info("/", gio::ResourceLookupFlags::NONE);
    stand_in.iter().for_each(gio::resources_register);
    start();
    stand_in.iter().for_each(gio::resources_unregister);
}

/// Pango looks for fonts on another thread, which it can do while the window is being realised.
pub(super) fn ask_for_fonts(widget: &gtk::Widget) {
    if widget.is::<gtk::Label>() {
        let context = widget.pango_context();
        if let Some(font) = context.font_description() {
            context.load_fontset(&font, &pango::Language::default());
        }
    }
    children(widget).filter(WidgetExt::get_visible).for_each(|child| ask_for_fonts(&child));
}
