//! The accessible names that GTK 4.14 and libadwaita 1.5 leave out, or read with an underscore.

use adw::prelude::*;

use super::speech::set_label;
use crate::{i18n::gettext, ui::widget_tree::descendants};

/// Names what the window has now, and each dialog that it shows.
pub(crate) fn name_window(window: &adw::ApplicationWindow) {
    name_all_in(window);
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
