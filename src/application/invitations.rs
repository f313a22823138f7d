//! The ways in which the host invites phones: the lobby, the dialog, and the offer after a restart.

use std::{cell::Cell, rc::Rc};

use adw::prelude::*;
use gtk::ApplicationInhibitFlags as Flags;

use super::{app::Application, storage};
use crate::{
    i18n::gettext,
    model::phones::PhonesModel,
    store::SavedInvitation,
    ui::{
        dialogs::alerts, input::actions::Action, new_game::NewGameWindow, phones::PhonesDialog,
        player::PlayerWindow,
    },
    words::{phones, players},
};

pub(super) fn install_actions(application: &Application) {
    let add = |action: Action, run: fn(&Application)| action.add_to(application, run);
    add(Action::PlayOnPhones, invite);
    add(Action::StartSharing, |app| app.sharing().start());
    add(Action::NextNetwork, |app| app.sharing().try_next_network());
    add(Action::StopSharing, |app| app.sharing().stop());
    Action::FreeSeat.add_with_target_to(application, |app, name: String| {
        if let Some(host) = app.sharing().host() {
            host.free_seat(&name);
        }
    });
    Action::RemoveGuest.add_with_target_to(application, |app, name: String| {
        if let Some(host) = app.sharing().host() {
            host.remove(&name);
        }
    });
    let model = &application.sharing().model;
    model
        .bind_property("shared", &add(Action::ShowInvitation, invite), "enabled")
        .sync_create()
        .build();
    stay_awake_for_phones(application.upcast_ref(), model);
    model.connect_shared_notify(glib::clone!(
        #[weak]
        application,
        move |_| application.arrange_windows()
    ));
    model.connect_is_open_notify(glib::clone!(
        #[weak]
        application,
        move |model| {
            if let Some(host) = application.sharing().host() {
                host.set_closed(!model.is_open());
            }
        }
    ));
    let on_resumed = glib::closure_local!(|app: Application| offer_to_share_again(&app));
    application.connect_closure("resumed", false, on_resumed);
    application.connect_window_added(|application, window| {
        if let Some(window) = window.downcast_ref() {
            share_from_lobby(application, window);
        }
    });
}

fn invite(application: &Application) {
    match application.active_window().and_downcast::<NewGameWindow>() {
        Some(window) => window.show_lobby(),
        None => application.show_dialog(|| {
            application.sharing().start();
            PhonesDialog::new(&application.sharing().model)
        }),
    }
}

/// Opening the lobby starts sharing. Leaving it before anybody has come undoes that.
fn share_from_lobby(application: &Application, window: &NewGameWindow) {
    let has_started = Rc::new(Cell::new(false));
    let leave = glib::clone!(
        #[weak]
        application,
        #[strong]
        has_started,
        move || {
            let sharing = application.sharing();
            if has_started.take() && sharing.host().is_none_or(|host| !host.has_guests()) {
                sharing.stop();
            }
        }
    );
    window.connect_in_lobby_notify(glib::clone!(
        #[weak]
        application,
        #[strong]
        leave,
        move |window| {
            application.update_lobby();
            if window.in_lobby() {
                has_started.set(application.sharing().host().is_none());
                application.sharing().start();
            } else {
                leave();
            }
        }
    ));
    window.connect_close_request(move |_| {
        leave();
        glib::Propagation::Proceed
    });
}

/// For a stored game that has just been opened, if its players had phones.
fn offer_to_share_again(application: &Application) {
    let file = application.sharing().file.clone();
    storage::ask(
        application,
        move |_| file.read(true),
        |application, earlier| {
            if let Some(earlier) = earlier.filter(|_| application.sharing().host().is_none()) {
                offer(application.clone(), earlier);
            }
        },
    );
}

fn offer(application: Application, earlier: SavedInvitation) {
    let (Some(session), Some(window)) = (application.session(), window_in_front(&application))
    else {
        return;
    };
    let game = session.model().game();
    let mut names: Vec<_> = game.remaining().map(|seat| players::name(&game, seat)).collect();
    names.retain(|name| earlier.guests.iter().any(|guest| guest.name == *name));
    if names.is_empty() {
        return;
    }
    alerts::offer_sharing(window.upcast_ref(), &phones::share_again(names), move || {
        application.sharing().start();
        // The phones cannot find their way to another address.
        if application.sharing().address() != Some(earlier.address) {
            PhonesDialog::new(&application.sharing().model)
                .present(application.active_window().as_ref());
        }
    });
}

/// The window of the next person to move. At start-up, another may still be the active one.
fn window_in_front(application: &Application) -> Option<PlayerWindow> {
    let mut windows = application.windows().into_iter().flat_map(Cast::downcast::<PlayerWindow>);
    windows.find(|window| window.player().is_some_and(|player| player.next_person()))
}

/// Nobody touches the computer while they play on their phones, so it would fall asleep.
fn stay_awake_for_phones(application: &gtk::Application, phones: &PhonesModel) {
    let cookie = Rc::new(Cell::new(0));
    let model = phones.clone();
    let update = move |application: &gtk::Application| {
        let window = application.active_window().filter(|_| model.connected());
        let inhibit = |window: gtk::Window| {
            let reason = gettext("Shared with Phones");
            application.inhibit(Some(&window), Flags::IDLE | Flags::SUSPEND, Some(&reason))
        };
        let earlier = cookie.replace(window.map_or(0, inhibit));
        if earlier != 0 {
            application.uninhibit(earlier);
        }
    };
    // On Wayland the request ends with its window, and each game has new ones.
    application.connect_active_window_notify(update.clone());
    phones.connect_connected_notify(glib::clone!(
        #[weak]
        application,
        move |_| update(&application)
    ));
}
