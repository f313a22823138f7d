//! Which of a person's daily games counts, and their streak.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    iter::successors,
    time::SystemTime,
};

use jiff::civil::Date;

use super::{
    identity::Identity,
    past_game::{PastGame, Standing},
    renames::Renames,
};
use crate::store::Attempt;

/// When each person first saw the dice of each day.
pub(super) type FirstStarts = HashMap<(Identity, Date), SystemTime>;

/// Marks every daily game but its player's first of that day. `noted` knows of those whose files
/// are gone.
pub(super) fn mark_replays(
    games: &mut [PastGame],
    noted: &[Attempt],
    renames: &Renames,
) -> FirstStarts {
    let of_note = |attempt: &Attempt| {
        let person = renames.person_today(&attempt.name, attempt.started());
        ((person, attempt.day), attempt.started())
    };
    let of_game = |game: &PastGame| Some((person_and_day(game)?, game.started()));
    let mut first_starts = FirstStarts::new();
    for (key, started) in noted.iter().map(of_note).chain(games.iter().filter_map(of_game)) {
        let first = first_starts.entry(key).or_insert(started);
        *first = started.min(*first);
    }
    for game in games.iter_mut().filter(|game| game.standing == Standing::Original) {
        let Some(key) = person_and_day(game) else { continue };
        let was_begun_as_replay = game.daily().is_some_and(|daily| daily.is_replay);
        if was_begun_as_replay || game.started() > first_starts[&key] {
            game.standing = Standing::Replay;
        }
    }
    first_starts
}

/// `None` unless it is a daily game.
pub(super) fn person_and_day(game: &PastGame) -> Option<(Identity, Date)> {
    let day = game.daily()?.day;
    Some((game.players().first()?.clone(), day))
}

/// One person's game of each day: their first attempt, or else the replay that is left.
pub struct Attempts<'a>(pub BTreeMap<Date, &'a PastGame>);

impl<'a> Attempts<'a> {
    pub fn of(games: impl Iterator<Item = &'a PastGame>, person: &Identity) -> Self {
        let is_own = |game: &&PastGame| game.daily().is_some() && game.players().contains(person);
        let mut own: Vec<_> = games.filter(is_own).collect();
        // Of those for one day, the map keeps the last.
        own.sort_by_key(|game| Reverse((game.standing, game.started())));
        Self(own.into_iter().filter_map(|game| Some((game.daily()?.day, game))).collect())
    }

    /// The days in a row around `today` whose first attempts were begun on the day, and finished.
    /// Today's may still be to come.
    pub fn streak(&self, today: Date) -> usize {
        let is_on_time = |game: &PastGame| game.daily().is_some_and(|daily| !daily.is_late);
        let counts = |day: &Date| {
            let game = self.0.get(day);
            game.is_some_and(|game| game.is_over() && game.sets_records() && is_on_time(game))
        };
        let before = successors(today.yesterday().ok(), |day| day.yesterday().ok());
        // After a journey west, or with the clock set back, there are games after today.
        let from_today = successors(Some(today), |day| day.tomorrow().ok());
        before.take_while(counts).count() + from_today.take_while(counts).count()
    }
}
