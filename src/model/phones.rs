//! What the host is shown of a game that is shared with phones.

use std::{
    cell::{Cell, RefCell},
    net::SocketAddr,
};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use super::objects::{List, set_if_new};
use crate::{
    i18n::pgettext,
    rules::{Player, Rules},
    words::{phones, players},
};

/// Whether a person has a phone at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Absent,
    Connected,
    /// The phone keeps its seat, but has not been heard from.
    Away,
}

/// A player in the host's list.
#[derive(Clone, PartialEq)]
pub(crate) struct GuestItem {
    pub(crate) player: Player,
    level_name: Option<String>,
    presence: Presence,

    pub(crate) can_free: bool,
    pub(crate) can_remove: bool,
}

impl GuestItem {
    /// Starts out as in a lobby, where the player can be removed and no seat can be freed.
    pub(crate) fn new(rules: &Rules, player: &Player, presence: Presence) -> Self {
        let level_name = player.level().map(|level| players::level_name(rules, level));
        Self { player: player.clone(), level_name, presence, can_free: false, can_remove: true }
    }

    pub(crate) fn has_phone(&self) -> bool {
        self.presence != Presence::Absent
    }

    pub(crate) fn note(&self) -> String {
        match (&self.level_name, self.presence) {
            (Some(level), _) => level.clone(),
            // Translators: under a player's name.
            (None, Presence::Absent) => pgettext("phone", "No phone yet"),
            // Translators: under a player's name.
            (None, Presence::Connected) => pgettext("phone", "Phone connected"),
            // Translators: under a player's name; their phone no longer answers.
            (None, Presence::Away) => pgettext("phone", "Phone out of reach"),
        }
    }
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
        #[property(get)]
        pub(super) advice: RefCell<String>,
        #[property(get, set)]
        has_other_networks: Cell<bool>,
        /// Whether new players may join.
        #[property(get, set)]
        is_open: Cell<bool>,
        /// True while the invitation is to be seen.
        #[property(get, set)]
        on_screen: Cell<bool>,
        /// Why no phone can reach the game; empty if they can.
        #[property(get)]
        pub(super) problem: RefCell<String>,
        /// What keeps guests from playing although there is a network; otherwise empty.
        pub(super) hitch: RefCell<String>,
        /// Either of the two, for a banner over the game.
        #[property(get)]
        pub(super) warning: RefCell<String>,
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
    /// The players of the lobby, or else of the running game.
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
        set_if_new(&imp.shared, true, || self.notify_shared());
    }

    pub(crate) fn show_problem(&self, problem: String) {
        set_if_new(&self.imp().problem, problem, || self.notify_problem());
        self.update_warning();
    }

    pub(crate) fn show_hitch(&self, hitch: String) {
        self.imp().hitch.replace(hitch);
        self.update_warning();
    }

    fn update_warning(&self) {
        let has_phones = self.guests().to_vec().iter().any(GuestItem::has_phone);
        let warning = match self.problem() {
            _ if !has_phones => String::new(),
            problem if problem.is_empty() => self.imp().hitch.borrow().clone(),
            problem => problem,
        };
        set_if_new(&self.imp().warning, warning, || self.notify_warning());
    }

    pub(crate) fn show_unshared(&self) {
        self.show_guests(Vec::new());
        self.show_problem(String::new());
        set_if_new(&self.imp().shared, false, || self.notify_shared());
        set_if_new(&self.imp().link, String::new(), || self.notify_link());
    }

    pub(crate) fn show_guests(&self, guests: Vec<GuestItem>) {
        let connected = guests.iter().any(|guest| guest.presence == Presence::Connected);
        if self.guests().to_vec() != guests {
            self.guests().replace(guests);
        }
        set_if_new(&self.imp().connected, connected, || self.notify_connected());
    }
}
