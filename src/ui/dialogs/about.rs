//! About Fivefold.

use adw::prelude::*;

use crate::{
    config::{APP_ID, VERSION},
    ui::{a11y::focus, resources},
};

pub(crate) fn dialog() -> adw::AboutDialog {
    let dialog: adw::AboutDialog = resources::build("dialogs/about", "about");
    dialog.set_application_icon(APP_ID);
    dialog.set_version(VERSION);
    dialog.connect_map(|dialog| focus::move_to_first_row(dialog.upcast_ref()));
    dialog
}
