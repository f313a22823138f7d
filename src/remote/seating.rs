//! What both threads share: the scene, and which phone holds which seat.

use std::{
    net::IpAddr,
    sync::Arc,
    time::{Instant, SystemTime, UNIX_EPOCH},
};

use super::{
    limits::{FORMER_GUESTS, TIME_UNTIL_AWAY},
    scene::{Scene, Stage},
    secret::Secret,
};
use crate::{model::phones::Presence, store::SavedGuest, words::phones::SeatLoss};

#[derive(Clone)]
struct Guest {
    /// So that they keep their seat in the next game.
    name: String,
    secret: Secret,
    /// `None` until they are heard from on the present network.
    address: Option<IpAddr>,
    last_heard: Instant,
    is_away: bool,
    /// The computer has changed its address, so their page can no longer reach it.
    is_stranded: bool,
    wants_rematch: bool,
}

#[derive(Clone)]
pub(super) struct FormerGuest {
    pub(super) name: String,
    secret: Secret,
    pub(super) loss: SeatLoss,
}

/// A player whom a phone has added, and who still takes up a seat.
#[derive(Clone)]
struct Addition {
    name: String,
    secret: Secret,
    address: IpAddr,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// The program quits. The seats are kept.
    Paused,
    Stopped,
}

#[derive(Clone)]
pub(super) struct Seating {
    /// Rises with every change that any page is shown.
    pub(super) version: u64,
    /// Rises with every change of the scene. A move names the state that it answers.
    pub(super) state: u64,
    pub(super) scene: Arc<Scene>,
    /// Whether the host has closed the table to new players.
    pub(super) is_closed: bool,
    pub(super) ending: Option<Ending>,
    guests: Vec<Guest>,
    /// The latest last.
    former: Vec<FormerGuest>,
    additions: Vec<Addition>,
}

/// Changes.
impl Seating {
    /// `saved` have held seats before a restart.
    pub(super) fn new(saved: &[SavedGuest]) -> Self {
        // Past the numbers of any earlier run, which a page may still have.
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let first = now.as_millis() as u64;
        let returning = |saved: &SavedGuest| {
            let guest = Guest::new(&saved.name, Secret::read_for_a_seat(&saved.secret)?);
            Some(Guest { is_away: true, ..guest })
        };
        Self {
            version: first,
            state: first,
            scene: Arc::default(),
            is_closed: false,
            ending: None,
            guests: saved.iter().filter_map(returning).collect(),
            former: Vec::new(),
            additions: Vec::new(),
        }
    }

    /// Whoever is not in `scene` loses their seat, and is told of that `loss`.
    pub(super) fn show(&mut self, scene: Scene, loss: SeatLoss) {
        if !matches!(scene.stage, Stage::Nothing) {
            for name in self.names().into_iter().filter(|name| scene.person(name).is_none()) {
                self.unseat(&name, loss);
            }
            self.additions.retain(|added| scene.players.iter().any(|one| one.name() == added.name));
        }
        for guest in &mut self.guests {
            guest.wants_rematch &= scene.is_over();
        }
        self.scene = Arc::new(scene);
        for name in self.lost_by(SeatLoss::OtherGame) {
            self.bring_back(&name);
        }
        self.state += 1;
        self.version += 1;
    }

    /// Each pair is an old name and a new one.
    pub(super) fn rename(&mut self, pairs: &[(String, String)]) {
        let seated = self.guests.iter_mut().map(|guest| &mut guest.name);
        let former = self.former.iter_mut().map(|guest| &mut guest.name);
        for name in seated.chain(former).chain(self.additions.iter_mut().map(|one| &mut one.name)) {
            if let Some((_, new)) = pairs.iter().find(|(old, _)| old == name) {
                name.clone_from(new);
            }
        }
    }

    /// Any earlier holder loses the seat.
    pub(super) fn seat(&mut self, name: &str, secret: Secret) {
        self.unseat(name, SeatLoss::Freed);
        self.former.retain(|former| former.secret != secret);
        for former in self.former.iter_mut().filter(|former| former.name == name) {
            former.loss = SeatLoss::Freed;
        }
        self.guests.push(Guest::new(name, secret));
    }

    pub(super) fn note_addition(&mut self, name: &str, secret: Secret, address: IpAddr) {
        self.additions.push(Addition { name: name.to_owned(), secret, address });
    }

    pub(super) fn unseat(&mut self, name: &str, loss: SeatLoss) {
        for Guest { name, secret, .. } in self.guests.extract_if(.., |guest| guest.name == name) {
            self.former.push(FormerGuest { name, secret, loss });
        }
        self.former.drain(..self.former.len().saturating_sub(FORMER_GUESTS));
        self.version += 1;
    }

    /// Gives a person who is at the table again the phone that they had, unless it was taken away.
    pub(super) fn bring_back(&mut self, name: &str) {
        let returns = |former: &&FormerGuest| {
            former.name == name && !matches!(former.loss, SeatLoss::Freed | SeatLoss::GivenUp)
        };
        if self.scene.person(name).is_none() || !self.is_free(name) {
            return;
        }
        let Some(former) = self.former.iter().rfind(returns) else { return };
        self.seat(name, former.secret.clone());
    }

    /// For a game that the host has set up: somebody in it may merely have a leaver's name.
    pub(super) fn forget_leavers(&mut self) {
        self.former.retain(|former| !matches!(former.loss, SeatLoss::Left | SeatLoss::Removed));
    }

    /// Their seats can be taken again, from a page at the new address.
    pub(super) fn strand_all(&mut self) {
        for guest in &mut self.guests {
            *guest = Guest { address: None, is_away: true, is_stranded: true, ..guest.clone() };
        }
        self.version += 1;
    }

    pub(super) fn ask_for_rematch(&mut self, name: &str) {
        for guest in self.guests.iter_mut().filter(|guest| guest.name == name) {
            guest.wants_rematch = true;
        }
        self.version += 1;
    }

    /// True if the guest was away.
    pub(super) fn hear_from(&mut self, name: &str, address: IpAddr) -> bool {
        let Some(guest) = self.guests.iter_mut().find(|guest| guest.name == name) else {
            return false;
        };
        guest.address = Some(address);
        guest.last_heard = Instant::now();
        guest.is_stranded = false;
        let was_away = std::mem::take(&mut guest.is_away);
        self.version += u64::from(was_away);
        was_away
    }

    /// True if anybody has just turned out to be away.
    pub(super) fn notice_silence(&mut self) -> bool {
        let mut changed = false;
        for guest in &mut self.guests {
            if !guest.is_away && guest.last_heard.elapsed() > TIME_UNTIL_AWAY {
                guest.is_away = true;
                changed = true;
            }
        }
        self.version += u64::from(changed);
        changed
    }
}

/// Questions.
impl Seating {
    /// Of those who hold seats, in the order in which they sit.
    pub(super) fn names(&self) -> Vec<String> {
        let mut names: Vec<_> = self.guests.iter().map(|guest| guest.name.clone()).collect();
        names.sort_by_key(|name| self.scene.players.iter().position(|one| one.name() == name));
        names
    }

    /// The name of the seat that `secret` holds.
    pub(super) fn holder(&self, secret: &Secret) -> Option<&str> {
        self.guests.iter().find(|guest| guest.secret == *secret).map(|guest| &*guest.name)
    }

    pub(super) fn former(&self, secret: &Secret) -> Option<&FormerGuest> {
        self.former.iter().find(|former| former.secret == *secret)
    }

    pub(super) fn lost_by(&self, loss: SeatLoss) -> Vec<String> {
        let former = self.former.iter().filter(|former| former.loss == loss);
        former.map(|former| former.name.clone()).collect()
    }

    pub(super) fn is_free(&self, name: &str) -> bool {
        self.guests.iter().all(|guest| guest.name != name || guest.is_stranded)
    }

    pub(super) fn is_seated(&self, address: IpAddr) -> bool {
        self.guests.iter().any(|guest| guest.address == Some(address))
    }

    /// How many of the players this browser has added, or any other at `address`.
    pub(super) fn added_by(&self, secret: &Secret, address: Option<IpAddr>) -> usize {
        let is_theirs = |one: &&Addition| one.secret == *secret || Some(one.address) == address;
        self.additions.iter().filter(is_theirs).count()
    }

    pub(super) fn presence(&self, name: &str) -> Presence {
        match self.guests.iter().find(|guest| guest.name == name) {
            None => Presence::Absent,
            Some(guest) if guest.is_away => Presence::Away,
            Some(_) => Presence::Connected,
        }
    }

    /// The guest whose turn it is, if their phone is out of reach.
    pub(super) fn missing_mover(&self) -> Option<&str> {
        let is_to_move = |guest: &&Guest| {
            let seat = self.scene.seat_of(&guest.name);
            seat.is_some_and(|(table, seat)| table.is_turn_of(seat) && table.game.is_person(seat))
        };
        self.guests.iter().filter(|guest| guest.is_away).find(is_to_move).map(|guest| &*guest.name)
    }

    /// True from a change of address until the first phone has come along.
    pub(super) fn are_all_stranded(&self) -> bool {
        !self.guests.is_empty() && self.guests.iter().all(|guest| guest.is_stranded)
    }

    pub(super) fn rematch_askers(&self) -> Vec<String> {
        let asking = self.guests.iter().filter(|guest| guest.wants_rematch);
        asking.map(|guest| guest.name.clone()).collect()
    }

    /// A phone that is out of reach holds nobody up.
    pub(super) fn all_want_rematch(&self) -> bool {
        let is_asked = self.guests.iter().any(|guest| guest.wants_rematch && !guest.is_away);
        is_asked && self.guests.iter().all(|guest| guest.wants_rematch || guest.is_away)
    }

    pub(super) fn saved_guests(&self) -> Vec<SavedGuest> {
        let saved = |guest: &Guest| SavedGuest {
            name: guest.name.clone(),
            secret: guest.secret.reveal().to_owned(),
        };
        self.guests.iter().map(saved).collect()
    }
}

impl Guest {
    fn new(name: &str, secret: Secret) -> Self {
        Self {
            name: name.to_owned(),
            secret,
            address: None,
            last_heard: Instant::now(),
            is_away: false,
            is_stranded: false,
            wants_rematch: false,
        }
    }
}
