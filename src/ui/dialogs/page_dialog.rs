//! What the dialogs of one scrolling page share.

use adw::prelude::*;

use crate::ui::{a11y::focus, style};

pub(crate) fn set_up_dialog(dialog: &impl IsA<adw::Dialog>) {
    dialog.set_content_width(style::scale_by_text_size(dialog.content_width()));
    focus::start_at_first_row(dialog);
}
