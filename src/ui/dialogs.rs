//! The menus, and the dialogs that they and failures open.

mod how_to_play;
mod page;
mod preferences;
mod shortcuts;

use std::path::Path;

use adw::prelude::*;
use gtk::gio;
pub(crate) use how_to_play::how_to_play;
pub(super) use page::{focus_first, page_dialog};
pub(crate) use preferences::preferences;
pub(crate) use shortcuts::shortcuts;

use super::{
    RESOURCES,
    rows::{group, text_row},
};
use crate::{
    config::{APP_ID, VERSION},
    i18n::gettext,
    store::LoadError,
    words::{self, refusals},
};

/// The menu is built when it is first opened, so that the window does not wait for it.
pub(super) fn attach_menu(button: &gtk::MenuButton, name: &'static str) {
    button.set_create_popup_func(move |button| {
        if button.menu_model().is_none() {
            let builder = gtk::Builder::from_resource(&format!("{RESOURCES}/ui/menus.ui"));
            button.set_menu_model(builder.object::<gio::MenuModel>(name).as_ref());
        }
    });
}

/// Opens a dialog over the window in use, unless that already has one.
pub(crate) fn show(application: &impl IsA<gtk::Application>, build: impl FnOnce() -> adw::Dialog) {
    let window = application.active_window().and_downcast::<adw::ApplicationWindow>();
    if let Some(window) = window.filter(|window| window.visible_dialog().is_none()) {
        build().present(Some(&window));
    }
}

pub(crate) fn about() -> adw::Dialog {
    let dialog = adw::AboutDialog::builder()
        .application_name("Fivefold")
        .application_icon(APP_ID)
        .version(VERSION)
        .developer_name(gettext("The Fivefold developers"))
        .comments(gettext("Yahtzee is a trademark of Hasbro, which has no part in this game."))
        .license_type(gtk::License::Gpl30)
        // Translators: who made this translation, one to a line.
        .translator_credits(gettext("translator-credits"))
        .build();
    dialog.connect_map(focus_first);
    dialog.upcast()
}

pub(super) fn complain(window: &impl IsA<gtk::Widget>, heading: &str, cause: &str) {
    let dialog = adw::AlertDialog::new(Some(heading), Some(cause));
    dialog.add_response("close", &gettext("_Close"));
    dialog.present(Some(window));
}

pub(crate) fn cannot_open(window: &impl IsA<gtk::Widget>, path: &Path, error: &LoadError) {
    let message = [refusals::cannot_open(path, error), gettext("The file has been left as it is.")];
    complain(window, &gettext("Cannot Open the Game"), &words::sentences(message));
}

pub(crate) fn confirm_loss(window: &gtk::Window, problem: &str, close: impl FnOnce() + 'static) {
    let dialog = adw::AlertDialog::new(Some(&gettext("Close Without Saving?")), Some(problem));
    dialog.add_responses(&[
        ("close", &gettext("_Keep Playing")),
        ("lose", &gettext("_Close Anyway")),
    ]);
    dialog.set_response_appearance("lose", adw::ResponseAppearance::Destructive);
    dialog.choose(Some(window), gio::Cancellable::NONE, |response| {
        if response == "lose" {
            close();
        }
    });
}
