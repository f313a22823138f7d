//! Messages that need no answer.

use adw::prelude::*;

use super::{resources, widget_tree::descendants};

/// What a toast needs beside its text: padding, margins and the close button.
const FRAME_WIDTH: i32 = 90;

/// Shows `message` as text, on as many lines as it takes. The window must have a toast overlay.
pub(super) fn show(window: &impl IsA<gtk::Window>, message: &str) -> adw::Toast {
    let window = window.as_ref();
    let toast: adw::Toast = resources::build("message_toast", "toast");
    let title: gtk::Label = toast.custom_title().and_downcast().expect("set in Blueprint");
    title.set_label(message);
    // A toast is as high as its title at its natural width, so that width has to fit.
    let letter = window.create_pango_layout(Some("0")).pixel_size().0.max(1);
    title.set_max_width_chars(((window.width() - FRAME_WIDTH) / letter).max(8));
    // A window that has been closed has none.
    if let Some(overlay) =
        descendants(window).find_map(|widget| widget.downcast::<adw::ToastOverlay>().ok())
    {
        overlay.add_toast(toast.clone());
    }
    toast
}
