//! What every window of the game needs.

use adw::prelude::*;
use gtk::pango;

use super::{
    a11y::{focus, speech, tab_order},
    input::{actions::Action, shortcuts, shortcuts::Scope, stray_input},
    style,
    widget_tree::children,
    zoom,
};
use crate::config::DEVEL;

pub(super) trait GameWindow: IsA<adw::ApplicationWindow> + IsA<gtk::Window> {
    /// Called when the window is active and nothing in it has the focus.
    fn restore_focus(&self) {
        self.upcast_ref::<gtk::Window>().child_focus(gtk::DirectionType::TabForward);
    }

    /// Called when the second half of a double click has fallen on the window and been dropped.
    fn on_stray_click(&self) {}

    /// Call once. It sets up the content that the window has by then.
    fn set_up_window(&self) {
        let window = self.upcast_ref::<gtk::Window>();
        window.set_default_width(style::scale_by_text_size(window.default_width()));
        style::set_class(window, "devel", DEVEL);
        zoom::install(self.upcast_ref());
        Action::FullScreen.add_to(self.upcast_ref::<adw::ApplicationWindow>(), |window| {
            window.set_fullscreened(!window.is_fullscreen())
        });
        // Controllers run last added first, so this comes after the filter.
        shortcuts::install_for_other_layouts(window, Scope::Application);
        stray_input::keep_quick_clicks(window);
        stray_input::filter(self, window.upcast_ref(), Self::on_stray_click);
        // From GTK 4.18 on, a dialog's events never reach its window.
        self.upcast_ref::<adw::ApplicationWindow>().connect_visible_dialog_notify(|window| {
            if let Some(dialog) = window.visible_dialog() {
                stray_input::keep_quick_clicks(&dialog);
                stray_input::filter(window, dialog.upcast_ref(), |_| ());
            }
        });
        focus::never_lose(self, Self::restore_focus);
        focus::keep_ring_visible(window);
        tab_order::follow_reading_order(window);
        speech::name_dialogs(self.upcast_ref());
        self.set_up_content();
    }

    fn set_up_content(&self) {
        let window = self.upcast_ref::<gtk::Window>();
        speech::name_all_in(window);
        preload_fonts(window.upcast_ref());
    }
}

/// Pango looks for fonts on another thread, which it can do while the window is being realized.
fn preload_fonts(widget: &gtk::Widget) {
    if widget.is::<gtk::Label>() {
        let context = widget.pango_context();
        if let Some(font) = context.font_description() {
            context.load_fontset(&font, &pango::Language::default());
        }
    }
    for child in children(widget).filter(WidgetExt::get_visible) {
        preload_fonts(&child);
    }
}

/// What the dialogs of one scrolling page need.
pub(super) fn set_up_dialog(dialog: &impl IsA<adw::Dialog>) {
    dialog.set_content_width(style::scale_by_text_size(dialog.content_width()));
    zoom::prepare_dialog(dialog.as_ref());
    focus::start_at_first_row(dialog);
    // With animations off, libadwaita still uses a bottom sheet after its Close button has freed it.
    dialog.connect_closed(|dialog| {
        let dialog = dialog.clone();
        glib::idle_add_local_once(move || drop(dialog));
    });
}
