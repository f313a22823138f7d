//! What a screen reader is told.

use gtk::prelude::*;

pub(crate) fn set_label(widget: &impl IsA<gtk::Widget>, name: &str) {
    widget.as_ref().update_property(&[gtk::accessible::Property::Label(name)]);
}

pub(crate) fn set_description(widget: &impl IsA<gtk::Widget>, description: &str) {
    // A row's own relation to its subtitle would win over the text.
    widget.as_ref().reset_relation(gtk::AccessibleRelation::DescribedBy);
    widget.as_ref().update_property(&[gtk::accessible::Property::Description(description)]);
}

/// Has a screen reader say `news`, after whatever it is saying.
pub(crate) fn announce(window: &impl IsA<gtk::Window>, news: &str) {
    window.as_ref().announce(news, gtk::AccessibleAnnouncementPriority::Medium);
}
