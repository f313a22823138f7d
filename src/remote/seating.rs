//! What both threads share: what each seat is shown and may do, and who holds it.

use std::{collections::HashMap, net::IpAddr, time::Instant};

use serde_json::{Value, json};

use super::{
    limits::TIME_UNTIL_AWAY,
    offers::{Offers, Wanted},
    secrets::Secret,
};
use crate::model::phones::Presence;

/// One person of the running game. No two have the same name.
pub(super) struct Place {
    pub(super) name: String,
    /// The button that takes the seat.
    pub(super) button: Value,
    pub(super) view: Value,
    pub(super) offers: Offers,
}

struct Guest {
    secret: Secret,
    address: IpAddr,
    last_heard: Instant,
    is_away: bool,
}

#[derive(Default)]
pub(super) struct Seating {
    /// Rises with every change that any page is shown.
    version: u64,
    /// Rises with every change of the game. A move names the state that it answers.
    state: u64,
    overview: Value,
    /// Empty while no game is running.
    places: Vec<Place>,
    /// By name, so that they keep their seats in the next game.
    guests: HashMap<String, Guest>,
    has_ended: bool,
}

impl Seating {
    pub(super) fn version(&self) -> u64 {
        self.version
    }

    pub(super) fn state(&self) -> u64 {
        self.state
    }

    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub(super) fn end(&mut self) {
        self.has_ended = true;
    }

    /// Whoever is not in a new game loses their seat.
    pub(super) fn show(&mut self, overview: Value, places: Vec<Place>) {
        let stays = |name: &String| places.is_empty() || places.iter().any(|own| own.name == *name);
        self.guests.retain(|name, _| stays(name));
        (self.overview, self.places) = (overview, places);
        self.state += 1;
        self.version += 1;
    }

    /// `None` unless the seat is free.
    pub(super) fn sit(&mut self, name: &str, address: IpAddr) -> Option<Secret> {
        self.place(name).filter(|_| !self.guests.contains_key(name))?;
        let secret = Secret::for_a_seat();
        let guest =
            Guest { secret: secret.clone(), address, last_heard: Instant::now(), is_away: false };
        self.guests.insert(name.into(), guest);
        self.version += 1;
        Some(secret)
    }

    pub(super) fn free(&mut self, name: &str) {
        self.guests.remove(name);
        self.version += 1;
    }

    /// The name of the seat that `secret` holds.
    pub(super) fn holder(&self, secret: &str) -> Option<&str> {
        self.guests.iter().find(|(_, guest)| guest.secret.is(secret)).map(|(name, _)| &**name)
    }

    pub(super) fn has_guests(&self) -> bool {
        !self.guests.is_empty()
    }

    pub(super) fn is_seated(&self, address: IpAddr) -> bool {
        self.guests.values().any(|guest| guest.address == address)
    }

    /// True if the guest was away.
    pub(super) fn hear_from(&mut self, name: &str, address: IpAddr) -> bool {
        self.guests.get_mut(name).is_some_and(|guest| {
            (guest.address, guest.last_heard) = (address, Instant::now());
            std::mem::take(&mut guest.is_away)
        })
    }

    /// True if anybody has just turned out to be away.
    pub(super) fn notice_silence(&mut self) -> bool {
        let silent = self
            .guests
            .values_mut()
            .filter(|guest| !guest.is_away && guest.last_heard.elapsed() > TIME_UNTIL_AWAY);
        silent.map(|guest| guest.is_away = true).count() > 0
    }

    pub(super) fn presences(&self) -> Vec<(String, Presence)> {
        let presence = |name| match self.guests.get(name) {
            None => Presence::Absent,
            Some(guest) if guest.is_away => Presence::Away,
            Some(_) => Presence::Connected,
        };
        self.places.iter().map(|place| (place.name.clone(), presence(&place.name))).collect()
    }

    /// `None` unless that seat has been offered that move, and nothing has happened since.
    pub(super) fn offered(&self, name: &str, state: u64, wanted: &str) -> Option<Wanted> {
        self.place(name).filter(|_| state == self.state)?.offers.find(wanted)
    }

    /// What the page of that seat shows, or else the seats to choose from.
    pub(super) fn answer(&self, name: Option<&str>) -> Value {
        if let Some(place) = name.and_then(|name| self.place(name)) {
            let game = json!({"state": self.state, "own": place.view, "overview": self.overview});
            return json!({"version": self.version, "game": game});
        }
        let seats = self.places.iter().map(|place| {
            let is_free = !self.guests.contains_key(&place.name);
            json!({"name": place.name, "button": place.button, "isFree": is_free})
        });
        json!({"version": self.version, "seats": seats.collect::<Value>()})
    }

    fn place(&self, name: &str) -> Option<&Place> {
        self.places.iter().find(|place| place.name == name)
    }
}
