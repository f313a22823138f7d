//! What the host is shown of a game that is shared with phones.

use std::{
    cell::{Cell, RefCell},
    net::SocketAddr,
};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use super::objects::{List, set_if_new};
use crate::{i18n::pgettext, words::phones};

/// Whether a person has a phone at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Absent,
    Connected,
    /// The phone keeps its seat, but has not been heard from.
    Away,
}

#[derive(Clone)]
pub(crate) struct GuestItem {
    pub(crate) name: String,
    pub(crate) presence: String,
    pub(crate) has_joined: bool,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::PhonesModel)]
    pub(crate) struct PhonesModel {
        #[property(get)]
        pub(super) shared: Cell<bool>,
        /// True while at least one phone is connected.
        #[property(get)]
        pub(super) connected: Cell<bool>,
        /// The address of the page, with the code in it.
        #[property(get)]
        pub(super) link: RefCell<String>,
        #[property(get)]
        pub(super) address: RefCell<String>,
        #[property(get)]
        pub(super) code: RefCell<String>,
        /// What to try if a phone cannot open the link.
        #[property(get, set)]
        pub(super) advice: RefCell<String>,
        #[property(get, set)]
        has_other_networks: Cell<bool>,
        /// Why the game could not be shared; empty if it could.
        #[property(get)]
        pub(super) problem: RefCell<String>,
        pub(super) guests: List<GuestItem>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PhonesModel {
        const NAME: &str = "FivefoldPhones";
        type Type = super::PhonesModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for PhonesModel {}
}

glib::wrapper! {
    pub(crate) struct PhonesModel(ObjectSubclass<imp::PhonesModel>);
}

impl Default for PhonesModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl PhonesModel {
    /// The people of the running game.
    pub(crate) fn guests(&self) -> &List<GuestItem> {
        &self.imp().guests
    }

    pub(crate) fn show_invitation(&self, address: SocketAddr, code: &str) {
        let (first, second) = code.split_at(code.len() / 2);
        let imp = self.imp();
        // A browser does not send what follows the `#`.
        set_if_new(&imp.link, format!("http://{address}/#{code}"), || self.notify_link());
        set_if_new(&imp.address, address.to_string(), || self.notify_address());
        set_if_new(&imp.code, format!("{first} {second}"), || self.notify_code());
        set_if_new(&imp.advice, phones::if_nothing_opens(address.port()), || self.notify_advice());
        set_if_new(&imp.problem, String::new(), || self.notify_problem());
        set_if_new(&imp.shared, true, || self.notify_shared());
    }

    /// `problem` is empty if the host has chosen to stop.
    pub(crate) fn show_unshared(&self, problem: String) {
        self.show_guests(&[]);
        let imp = self.imp();
        set_if_new(&imp.problem, problem, || self.notify_problem());
        set_if_new(&imp.shared, false, || self.notify_shared());
        set_if_new(&imp.link, String::new(), || self.notify_link());
    }

    pub(crate) fn show_guests(&self, guests: &[(String, Presence)]) {
        let item = |(name, presence): &(String, Presence)| {
            let words = match presence {
                // Translators: under a player's name.
                Presence::Absent => pgettext("phone", "No phone yet"),
                // Translators: under a player's name.
                Presence::Connected => pgettext("phone", "Phone connected"),
                // Translators: under a player's name; their phone no longer answers.
                Presence::Away => pgettext("phone", "Phone out of reach"),
            };
            GuestItem {
                name: name.clone(),
                presence: words,
                has_joined: *presence != Presence::Absent,
            }
        };
        self.guests().replace(guests.iter().map(item));
        let connected = guests.iter().any(|(_, presence)| *presence == Presence::Connected);
        set_if_new(&self.imp().connected, connected, || self.notify_connected());
    }
}
