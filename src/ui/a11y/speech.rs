//! What a screen reader is told.

use std::time::Duration;

use glib::translate::{ToGlibPtr, from_glib_full};
use gtk::prelude::*;

/// A screen reader drops what it is saying when the focus moves, so news waits for that.
pub(crate) const FOCUS_DELAY: Duration = Duration::from_millis(150);

pub(crate) fn set_label(widget: &impl IsA<gtk::Widget>, name: &str) {
    widget.as_ref().update_property(&[gtk::accessible::Property::Label(name)]);
}

pub(crate) fn set_description(widget: &impl IsA<gtk::Widget>, description: &str) {
    // A row's own relation to its subtitle would win over the text.
    widget.as_ref().reset_relation(gtk::AccessibleRelation::DescribedBy);
    widget.as_ref().update_property(&[gtk::accessible::Property::Description(description)]);
}

/// For news that comes with a move of the focus.
pub(crate) fn announce_after_focus(widget: &impl IsA<gtk::Widget>, news: String) {
    let widget = widget.as_ref().downgrade();
    glib::timeout_add_local_once(FOCUS_DELAY, move || {
        if let Some(widget) = widget.upgrade() {
            announce(&widget, &news);
        }
    });
}

/// Has a screen reader say `news`, after whatever it is saying.
pub(crate) fn announce(widget: &impl IsA<gtk::Widget>, news: &str) {
    if let Some(window) = widget.root().and_downcast::<gtk::Window>().filter(can_announce) {
        window.announce(news, gtk::AccessibleAnnouncementPriority::Medium);
    }
}

/// Without an accessibility bus GTK makes do with its test backend, which crashes when asked to.
#[allow(unsafe_code)]
fn can_announce(window: &gtk::Window) -> bool {
    let accessible = window.upcast_ref::<gtk::Accessible>();
    // SAFETY: the window is alive, and GTK returns a new reference or null. The safe binding
    // overlooks the null, which `GTK_A11Y=none` gives.
    let context: Option<gtk::ATContext> = unsafe {
        from_glib_full(gtk::ffi::gtk_accessible_get_at_context(accessible.to_glib_none().0))
    };
    context.is_some_and(|context| context.type_().name() != "GtkTestATContext")
}
