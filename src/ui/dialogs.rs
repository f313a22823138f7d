//! The main menu and the dialogs that it opens.

mod how_to_play;
mod shortcuts;

use adw::prelude::*;
use gtk::gio;
pub(crate) use how_to_play::how_to_play;
pub(crate) use shortcuts::shortcuts;

use super::{
    RESOURCES,
    rows::{group, text_row},
};
use crate::{
    config::{APP_ID, VERSION},
    i18n::gettext,
};

pub(super) fn main_menu() -> gio::MenuModel {
    let builder = gtk::Builder::from_resource(&format!("{RESOURCES}/ui/main_menu.ui"));
    builder.object("main_menu").expect("the menu is in its file")
}

/// Opens a dialog over the window in use, unless that already has one.
pub(crate) fn show(application: &impl IsA<gtk::Application>, build: impl FnOnce() -> adw::Dialog) {
    let window = application.active_window().and_downcast::<adw::ApplicationWindow>();
    if let Some(window) = window.filter(|window| window.visible_dialog().is_none()) {
        build().present(Some(&window));
    }
}

/// A dialog of groups of rows.
fn page_dialog(
    title: &str,
    groups: impl IntoIterator<Item = adw::PreferencesGroup>,
) -> adw::Dialog {
    let page = adw::PreferencesPage::new();
    for group in groups {
        page.add(&group);
    }
    let view = adw::ToolbarView::builder().content(&page).build();
    view.add_top_bar(&adw::HeaderBar::new());
    adw::Dialog::builder().title(title).content_width(460).content_height(620).child(&view).build()
}

pub(crate) fn about() -> adw::Dialog {
    adw::AboutDialog::builder()
        .application_name("Fivefold")
        .application_icon(APP_ID)
        .version(VERSION)
        .developer_name(gettext("The Fivefold developers"))
        .comments(gettext("Yahtzee is a trademark of Hasbro, which has no part in this game."))
        .license_type(gtk::License::Gpl30)
        // Translators: who made this translation, one to a line.
        .translator_credits(gettext("translator-credits"))
        .build()
        .upcast()
}

pub(crate) fn confirm_abandon(parent: Option<&gtk::Window>, abandon: impl FnOnce() + 'static) {
    let dialog = adw::AlertDialog::new(
        Some(&gettext("Abandon This Game?")),
        Some(&gettext("Its scores will be lost.")),
    );
    dialog
        .add_responses(&[("close", &gettext("_Keep Playing")), ("abandon", &gettext("_Abandon"))]);
    dialog.set_response_appearance("abandon", adw::ResponseAppearance::Destructive);
    dialog.choose(parent, gio::Cancellable::NONE, |response| {
        if response == "abandon" {
            abandon();
        }
    });
}
