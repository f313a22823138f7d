//! What a screen reader is told.

use std::time::Duration;

use adw::prelude::*;
use glib::translate::{ToGlibPtr, from_glib_full};

use crate::{i18n::gettext, ui::widget_tree::descendants};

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

/// Without an accessibility bus GTK falls back on its test backend, in which
/// `gtk_accessible_announce` crashes (4.14.1 and 4.22.4 alike). Only its private type name tells
/// that backend from the real one.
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

/// GTK 4.14 and libadwaita 1.5 leave some accessible names out, and read others with an underscore.
/// This names each dialog that the window shows.
pub(crate) fn name_dialogs(window: &adw::ApplicationWindow) {
    window.connect_visible_dialog_notify(|window| {
        let Some(dialog) = window.visible_dialog() else { return };
        let heading = dialog.downcast_ref().and_then(adw::AlertDialog::heading);
        let name = heading.unwrap_or(dialog.title());
        name_all_in(&dialog);
        let Some(content) = dialog.child() else { return };
        name_dialog_around(&content, &name);
        content.connect_map(move |content| name_dialog_around(content, &name));
    });
}

/// libadwaita 1.5 gives the role to a sheet within the dialog, and makes another at a new size.
fn name_dialog_around(content: &gtk::Widget, name: &str) {
    let around = std::iter::successors(content.parent(), gtk::Widget::parent);
    for widget in around.filter(|widget| widget.accessible_role() == gtk::AccessibleRole::Dialog) {
        set_label(&widget, name);
    }
}

/// For what is added to a window later, such as a page or a toast.
pub(crate) fn name_all_in(parent: &impl IsA<gtk::Widget>) {
    for widget in descendants(parent) {
        if let Some(label) =
            widget.downcast_ref().filter(|label: &&gtk::Label| label.uses_underline())
        {
            name_label(label);
        } else if let Some(stack) = widget.downcast_ref::<adw::ViewStack>() {
            name_pages(stack);
        } else if let Some(button) = widget.downcast_ref::<gtk::Button>()
            && button.parent().is_some_and(|parent| parent.css_name() == "toast")
            && button.icon_name().is_some()
        {
            // Translators: closes a short message.
            set_label(button, &gettext("Dismiss"));
        }
    }
}

/// Also names the button that the label is on.
fn name_label(label: &gtk::Label) {
    if label.label().contains('_') {
        set_label(label, &label.text());
        if let Some(button) = label.ancestor(gtk::Button::static_type()) {
            set_label(&button, &label.text());
        }
    }
}

fn name_pages(stack: &adw::ViewStack) {
    for page in stack.pages().iter::<adw::ViewStackPage>().flatten() {
        if let Some(title) = page.title().filter(|_| page.uses_underline())
            && let Some(page) = page.dynamic_cast_ref::<gtk::Accessible>()
        {
            page.update_property(&[gtk::accessible::Property::Label(&title.replacen('_', "", 1))]);
        }
    }
}
