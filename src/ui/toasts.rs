//! Messages that need no answer.

use adw::prelude::*;

use super::{a11y::speech, blueprint::Blueprint, widget_tree::descendants};

/// What a toast needs beside its text: padding, margins and the close button.
const FRAME_WIDTH: i32 = 90;

/// Does nothing in a window without a toast overlay, such as one that has been closed.
pub(super) fn add(window: &impl IsA<gtk::Window>, toast: &adw::Toast) {
    let overlay =
        descendants(window.as_ref()).find_map(|widget| widget.downcast::<adw::ToastOverlay>().ok());
    let Some(overlay) = overlay else { return };
    overlay.add_toast(toast.clone());
    speech::name_all_in(&overlay);
    // The next toast that is waiting gets its widgets now.
    let overlay = overlay.downgrade();
    toast.connect_closure(
        "dismissed",
        true,
        glib::closure_local!(move |_: adw::Toast| {
            if let Some(overlay) = overlay.upgrade() {
                speech::name_all_in(&overlay);
            }
        }),
    );
}

/// A toast with an Undo button. The caller shows it.
pub(super) fn with_undo(title: &str) -> adw::Toast {
    let toast: adw::Toast = Blueprint::load("undo_toast").get("toast");
    toast.set_title(title);
    toast
}

/// Shows `message` as text, on as many lines as it takes.
pub(super) fn show(window: &impl IsA<gtk::Window>, message: &str) -> adw::Toast {
    with_button(window, message, "")
}

/// There is no button if `label` is empty.
pub(super) fn with_button(
    window: &impl IsA<gtk::Window>,
    message: &str,
    label: &str,
) -> adw::Toast {
    let window = window.as_ref();
    let toast: adw::Toast = Blueprint::load("message_toast").get("toast");
    let title: gtk::Label = toast.custom_title().and_downcast().expect("set in Blueprint");
    title.set_label(message);
    // A toast is as high as its title at its natural width, so that width has to fit.
    let letter = window.create_pango_layout(Some("0")).pixel_size().0.max(1);
    let button_letters = if label.is_empty() { 0 } else { label.chars().count() as i32 + 5 };
    // A window that has just been presented has no width yet.
    let width = if window.width() > 0 { window.width() } else { window.default_width() };
    title.set_max_width_chars(((width - FRAME_WIDTH) / letter - button_letters).max(8));
    toast.set_button_label(Some(label).filter(|label| !label.is_empty()));
    add(window, &toast);
    toast
}
