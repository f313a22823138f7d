//! The alerts for a failure, and the questions before a game is paused, lost or shared again.

use std::path::Path;

use adw::prelude::*;
use gtk::gio;

use crate::{
    i18n::gettext,
    store::LoadError,
    ui::{blueprint::Blueprint, input::actions::Action},
    words::{errors, join},
};

/// Also logs the failure.
pub(crate) fn show_error(window: &impl IsA<gtk::Widget>, heading: &str, cause: &str) {
    log::warn!("{heading}: {cause}");
    let dialog: adw::AlertDialog = Blueprint::load("dialogs/error_alert").get("alert");
    dialog.set_heading(Some(heading));
    dialog.set_body(cause);
    dialog.present(Some(window));
}

pub(crate) fn show_cannot_open(window: &impl IsA<gtk::Widget>, path: &Path, error: &LoadError) {
    let message = [errors::cannot_open(path, error), gettext("The file has been left as it is.")];
    show_error(window, &gettext("Cannot Open the Game"), &join::sentences(message));
}

/// Calls `close` if the person agrees to lose what could not be saved.
pub(crate) fn confirm_loss(
    window: &gtk::Window,
    problem: &str,
    close: impl FnOnce() + 'static,
) -> adw::AlertDialog {
    let dialog: adw::AlertDialog = Blueprint::load("dialogs/unsaved_alert").get("alert");
    dialog.set_body(problem);
    dialog.clone().choose(Some(window), gio::Cancellable::NONE, |response| {
        if response == "lose" {
            close();
        }
    });
    dialog
}

/// Calls `play` if the person wants a daily game again, whose first attempt cannot be read.
pub(crate) fn confirm_replay(
    window: &gtk::Window,
    path: &Path,
    error: &LoadError,
    play: impl FnOnce() + 'static,
) {
    let dialog: adw::AlertDialog = Blueprint::load("dialogs/replay_alert").get("alert");
    let meaning = gettext(
        "It may hold your first attempt, so another game would be a replay, which sets no record.",
    );
    dialog.set_body(&join::sentences([errors::cannot_open(path, error), meaning]));
    dialog.choose(Some(window), gio::Cancellable::NONE, |response| {
        if response == "replay" {
            play();
        }
    });
}

/// Asks before all players' windows close.
pub(crate) fn confirm_pause(window: &adw::ApplicationWindow) {
    let dialog: adw::AlertDialog = Blueprint::load("dialogs/pause_alert").get("alert");
    let asking = window.clone();
    dialog.choose(Some(window), gio::Cancellable::NONE, move |response| match response.as_str() {
        "pause" => Action::CloseGame.activate(&asking, None),
        "players" => Action::Players.activate(&asking, None),
        "one" => Action::OneWindow.activate(&asking, None),
        _ => {}
    });
}

/// Calls `share` if the host wants the phones of an earlier run back.
pub(crate) fn offer_sharing(window: &gtk::Window, body: &str, share: impl FnOnce() + 'static) {
    let dialog: adw::AlertDialog = Blueprint::load("dialogs/share_again_alert").get("alert");
    dialog.set_body(body);
    let asking = window.clone();
    dialog.choose(Some(window), gio::Cancellable::NONE, move |response| match response.as_str() {
        "share" => share(),
        "stop" => Action::StopSharing.activate(&asking, None),
        _ => {}
    });
}
