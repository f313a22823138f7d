//! Nobody touches the computer while they play on their phones, so it would fall asleep.

use std::{cell::Cell, rc::Rc};

use gtk::{ApplicationInhibitFlags as Flags, prelude::*};

use crate::{i18n::gettext, model::phones::PhonesModel};

pub(super) fn while_phones_are_connected(application: &gtk::Application, phones: &PhonesModel) {
    let (cookie, model) = (Rc::new(Cell::new(0)), phones.clone());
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
