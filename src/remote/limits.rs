//! How much a visitor may ask. `docs/phones.md` states these figures.

use std::{
    collections::HashMap,
    hash::Hash,
    net::IpAddr,
    time::{Duration, Instant},
};

/// With those reserved, well under the 1,024 files that a process may have open.
const CONNECTIONS: usize = 512;
const CONNECTIONS_PER_ADDRESS: usize = 256;
/// For each address that holds a seat, however many the others have open.
const RESERVED_CONNECTIONS: usize = 16;

pub(super) const HEAD_BYTES: usize = 16 * 1024;
pub(super) const BODY_BYTES: usize = 1024;

pub(super) const TIME_FOR_THE_HEAD: Duration = Duration::from_secs(10);
/// How long a page's question for news is held before it is told that there is none.
pub(super) const TIME_FOR_NEWS: Duration = Duration::from_secs(10);
/// Ends a connection whose body, or whose reading of the answer, is slow.
pub(super) const TIME_FOR_A_CONNECTION: Duration = Duration::from_secs(25);
pub(super) const TIME_UNTIL_AWAY: Duration = Duration::from_secs(13);

/// For each seat, and for each address without one.
pub(super) const REQUESTS: Rate = Rate { burst: 100, interval: Duration::from_millis(40) };
pub(super) const WRONG_CODES_PER_ADDRESS: Rate =
    Rate { burst: 5, interval: Duration::from_secs(12) };
pub(super) const WRONG_CODES: Rate = Rate { burst: 30, interval: Duration::from_secs(2) };

/// Seats that are taken, by any one address.
const SEATS_TAKEN: Rate = Rate { burst: 16, interval: Duration::from_secs(2) };
/// New players, from any one address and from all.
const JOINS_PER_ADDRESS: Rate = Rate { burst: 4, interval: Duration::from_secs(3) };
const JOINS: Rate = Rate { burst: 16, interval: Duration::from_secs(2) };
/// New players who are at the table at one time.
pub(super) const PLAYERS_PER_PHONE: usize = 2;
/// So many can be told what has become of their seats.
pub(super) const FORMER_GUESTS: usize = 64;

/// `own` of `all` open connections are from the address that asks for another.
pub(super) fn has_room(all: usize, own: usize, holds_a_seat: bool) -> bool {
    (all < CONNECTIONS && own < CONNECTIONS_PER_ADDRESS)
        || (holds_a_seat && own < RESERVED_CONNECTIONS)
}

/// So many at once, and then one for each interval.
#[derive(Clone, Copy)]
pub(super) struct Rate {
    burst: u32,
    interval: Duration,
}

/// Asking and counting are two steps, because only a wrong code counts.
pub(super) struct Limiter<Key> {
    rate: Rate,
    /// When each key will have its whole burst again.
    rested: HashMap<Key, Instant>,
}

impl<Key: Eq + Hash> Limiter<Key> {
    pub(super) fn new(rate: Rate) -> Self {
        Self { rate, rested: HashMap::new() }
    }

    pub(super) fn allows(&self, key: &Key, now: Instant) -> bool {
        let Rate { burst, interval } = self.rate;
        self.rested.get(key).is_none_or(|rested| *rested <= now + interval * (burst - 1))
    }

    pub(super) fn count(&mut self, key: Key, now: Instant) {
        self.rested.retain(|_, rested| *rested > now);
        *self.rested.entry(key).or_insert(now) += self.rate.interval;
    }
}

/// Visitors who take seats.
pub(super) struct Arrivals {
    seats: Limiter<IpAddr>,
    own_joins: Limiter<IpAddr>,
    all_joins: Limiter<()>,
}

impl Default for Arrivals {
    fn default() -> Self {
        Self {
            seats: Limiter::new(SEATS_TAKEN),
            own_joins: Limiter::new(JOINS_PER_ADDRESS),
            all_joins: Limiter::new(JOINS),
        }
    }
}

impl Arrivals {
    /// False, and not counted, if it is one too many.
    pub(super) fn count(&mut self, address: IpAddr, is_new_player: bool, now: Instant) -> bool {
        let may_join = self.own_joins.allows(&address, now) && self.all_joins.allows(&(), now);
        if !self.seats.allows(&address, now) || (is_new_player && !may_join) {
            return false;
        }
        self.seats.count(address, now);
        if is_new_player {
            self.own_joins.count(address, now);
            self.all_joins.count((), now);
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_followed_by_one_for_each_interval_and_then_forgotten() {
        let mut limiter = Limiter::new(WRONG_CODES_PER_ADDRESS);
        let start = Instant::now();
        let mut allowed = |key, second| {
            let now = start + Duration::from_secs(second);
            let tries = (0..100).filter(|_| {
                let allows = limiter.allows(&key, now);
                allows.then(|| limiter.count(key, now)).is_some()
            });
            tries.count()
        };
        let tries = [('a', 0), ('b', 0), ('a', 11), ('a', 12), ('a', 36), ('a', 1000)];
        assert_eq!(tries.map(|(key, second)| allowed(key, second)), [5, 5, 0, 1, 2, 5]);
        assert_eq!(limiter.rested.len(), 1);
    }

    #[test]
    fn new_players_are_limited_for_each_address_and_for_all_and_seats_for_each() {
        let mut arrivals = Arrivals::default();
        let now = Instant::now();
        let mut allowed = |last, is_new| {
            (0..99).filter(|_| arrivals.count([10, 0, 0, last].into(), is_new, now)).count()
        };
        assert_eq!([1, 2, 3, 4, 5].map(|last| allowed(last, true)), [4, 4, 4, 4, 0]);
        assert_eq!([1, 5].map(|last| allowed(last, false)), [12, 16]);
    }
}
