//! What the host is shown of a game that is shared with phones.

use std::{
    cell::{Cell, RefCell},
    net::SocketAddr,
};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use super::objects::{ListOf, list_item, replace_all, set_and_notify};
use crate::{i18n::pgettext, words::phones};

/// Whether a person has a phone at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Absent,
    Connected,
    /// The phone keeps its seat, but has not been heard from.
    Away,
}

list_item! {
    GuestItem in guest_item {
        name: String,
        presence: String,
        has_joined: bool,
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::PhonesModel)]
    pub(crate) struct PhonesModel {
        #[property(get)]
        pub(super) shared: Cell<bool>,
        /// Whether any phone is.
        #[property(get)]
        pub(super) connected: Cell<bool>,
        /// With the code in it.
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
        /// The people of the running game.
        #[property(get)]
        guests: ListOf<GuestItem>,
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
    pub(crate) fn show_invitation(&self, address: SocketAddr, code: &str) {
        let (first, second) = code.split_at(code.len() / 2);
        set_and_notify!(self,
            // A browser does not send what follows the `#`.
            link: format!("http://{address}/#{code}"),
            address: address.to_string(),
            code: format!("{first} {second}"),
            advice: phones::if_nothing_opens(address.port()),
            problem: String::new(),
            shared: true,
        );
    }

    /// `problem` is empty if the host has chosen to stop.
    pub(crate) fn show_unshared(&self, problem: String) {
        self.show_guests(&[]);
        set_and_notify!(self, problem: problem, shared: false, link: String::new());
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
            GuestItem::new(name.clone(), words, *presence != Presence::Absent)
        };
        replace_all(&self.guests(), guests.iter().map(item));
        let connected = guests.iter().any(|(_, presence)| *presence == Presence::Connected);
        set_and_notify!(self, connected: connected);
    }
}
