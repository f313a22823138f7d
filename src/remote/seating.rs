//! What both threads share: what each seat is shown and may do, and who holds it.

use std::{collections::HashMap, net::IpAddr, time::Instant};

use rand::RngExt;

use super::limits::TIME_UNTIL_AWAY;
use crate::{
    model::phones::Presence,
    view::{
        Input,
        guest::{Answer, GuestGame, Overview, OwnView, SeatChoice},
    },
};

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
    overview: Overview,
    /// One for each person, no two of the same name. Empty while no game is running.
    seats: Vec<OwnView>,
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
    pub(super) fn show(&mut self, overview: Overview, seats: Vec<OwnView>) {
        let stays = |name: &String| seats.is_empty() || seats.iter().any(|own| own.name == *name);
        self.guests.retain(|name, _| stays(name));
        self.overview = overview;
        self.seats = seats;
        self.state += 1;
        self.version += 1;
    }

    /// Guests keep their seats under these new names, which are in the order of the seats.
    pub(super) fn rename(&mut self, names: impl Iterator<Item = String>) {
        let mut before = std::mem::take(&mut self.guests);
        for (seat, name) in self.seats.iter_mut().zip(names) {
            self.guests.extend(before.remove(&seat.name).map(|guest| (name.clone(), guest)));
            seat.name = name;
        }
    }

    /// `None` unless the seat is free.
    pub(super) fn sit(&mut self, name: &str, address: IpAddr) -> Option<Secret> {
        if self.seat(name).is_none() || self.guests.contains_key(name) {
            return None;
        }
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
            guest.address = address;
            guest.last_heard = Instant::now();
            std::mem::take(&mut guest.is_away)
        })
    }

    /// True if anybody has just turned out to be away.
    pub(super) fn notice_silence(&mut self) -> bool {
        let mut changed = false;
        for guest in self.guests.values_mut() {
            if !guest.is_away && guest.last_heard.elapsed() > TIME_UNTIL_AWAY {
                guest.is_away = true;
                changed = true;
            }
        }
        changed
    }

    pub(super) fn presences(&self) -> Vec<(String, Presence)> {
        let presence = |name| match self.guests.get(name) {
            None => Presence::Absent,
            Some(guest) if guest.is_away => Presence::Away,
            Some(_) => Presence::Connected,
        };
        self.seats.iter().map(|seat| (seat.name.clone(), presence(&seat.name))).collect()
    }

    /// `None` unless that seat has been offered that move, and nothing has happened since.
    pub(super) fn offered(&self, name: &str, state: u64, wanted: &str) -> Option<Input> {
        if state != self.state {
            return None;
        }
        self.seat(name)?.input(wanted)
    }

    /// What the page of that seat shows, or else the seats to choose from.
    pub(super) fn answer(&self, name: Option<&str>) -> Answer {
        if let Some(own) = name.and_then(|name| self.seat(name)) {
            let game =
                GuestGame { state: self.state, own: own.clone(), overview: self.overview.clone() };
            return Answer { version: self.version, game: Some(game), seats: None };
        }
        let choice = |own: &OwnView| SeatChoice {
            name: own.name.clone(),
            is_free: !self.guests.contains_key(&own.name),
            button: own.button(),
        };
        Answer {
            version: self.version,
            game: None,
            seats: Some(self.seats.iter().map(choice).collect()),
        }
    }

    fn seat(&self, name: &str) -> Option<&OwnView> {
        self.seats.iter().find(|seat| seat.name == name)
    }
}

/// No vowels, so that it spells nothing, and nothing that looks like a digit.
const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH: usize = 6;

/// The code that lets a visitor in, or the secret that holds a seat.
#[derive(Clone)]
pub(super) struct Secret(String);

impl Secret {
    pub(super) fn code() -> Self {
        let letter = |_| char::from(LETTERS[rand::rng().random_range(..LETTERS.len())]);
        Self((0..CODE_LENGTH).map(letter).collect())
    }

    pub(super) fn for_a_seat() -> Self {
        Self(format!("{:032x}", rand::random::<u128>()))
    }

    /// Takes as long for a near miss as for any other.
    pub(super) fn is(&self, guess: &str) -> bool {
        constant_time_eq::constant_time_eq(self.0.as_bytes(), guess.as_bytes())
    }

    pub(super) fn reveal(&self) -> &str {
        &self.0
    }
}
