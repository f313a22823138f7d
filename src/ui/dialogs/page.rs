//! The frame that most dialogs share.

use std::cell::Cell;

use adw::prelude::*;

use crate::ui::{children, rows, spoken::Spoken, with_the_text};

/// A dialog of one scrolling page.
pub(in crate::ui) fn page_dialog(title: &str, content: &impl IsA<gtk::Widget>) -> adw::Dialog {
    let scroller = rows::scrolling(content);
    scroller.set_propagate_natural_height(true);
    let view = adw::ToolbarView::builder().content(&scroller).build();
    view.add_top_bar(&adw::HeaderBar::new());
    let dialog = adw::Dialog::builder()
        .title(title)
        .content_width(with_the_text(460))
        .content_height(620)
        .child(&view)
        .build();
    dialog.connect_map(focus_first);
    // libadwaita 1.7 moves the focus on by one as the dialog slides in.
    let opening = Cell::new(true);
    view.connect_map(move |view| {
        if opening.take() {
            let view = view.downgrade();
            glib::idle_add_local_once(move || view.upgrade().iter().for_each(focus_first));
        }
    });
    dialog
}

/// Left alone, a dialog starts with the focus on its frame, of which a screen reader says nothing.
pub(in crate::ui) fn focus_first(within: &impl IsA<gtk::Widget>) {
    fn first_in(widget: gtk::Widget) -> Option<gtk::Widget> {
        let is_a_stop = widget.is::<gtk::ListBoxRow>() || widget.is::<Spoken>();
        if is_a_stop {
            Some(widget)
        } else {
            children(&widget).filter(WidgetExt::get_visible).find_map(first_in)
        }
    }
    if let Some(dialog) = within.ancestor(adw::Dialog::static_type()).and_downcast::<adw::Dialog>()
    {
        dialog.set_focus(first_in(within.clone().upcast()).as_ref());
    }
}
