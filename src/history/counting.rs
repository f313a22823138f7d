//! Which games count: one of the copies that a sync tool or a backup leaves, and a person's first
//! attempt at a daily game.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    iter::successors,
    path::Path,
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use jiff::civil::Date;

use super::{
    identity::Identity,
    past_game::{PastGame, Standing},
    renames::Renames,
};
use crate::store::Attempt;

/// By a game's file, the copies that hold nothing which it lacks.
pub(super) type Replaced = HashMap<Arc<Path>, Vec<PastGame>>;

/// Takes out each copy that another has gone further than, and marks those that went their own way.
pub(super) fn resolve_copies(mut games: Vec<PastGame>) -> (Vec<PastGame>, Replaced) {
    games.sort_unstable_by_key(beginning);
    let mut shown = Vec::with_capacity(games.len());
    let mut replaced = Replaced::new();
    for copies in games.chunk_by_mut(|one, other| beginning(one) == beginning(other)) {
        let first = shown.len();
        // A game's own file has a shorter name than a sync tool gives to a copy.
        copies.sort_by_key(|copy| {
            (Reverse(copy.updated()), copy.path.as_os_str().len(), copy.path.clone())
        });
        // In this order, a record comes straight after one that goes on from it, if any does.
        copies.sort_by(|one, other| other.record().cmp(one.record()));
        for copy in copies {
            let goes_on = |last: &&PastGame| last.record().starts_with(copy.record());
            match shown[first..].last().filter(goes_on) {
                Some(last) => replaced.entry(last.path.clone()).or_default().push(copy.clone()),
                None => shown.push(PastGame { standing: Standing::Copy, ..copy.clone() }),
            }
        }
        if let Some(counted) = shown[first..].iter_mut().min_by_key(|copy| precedence(copy)) {
            counted.standing = Standing::Original;
        }
    }
    (shown, replaced)
}

/// Equal for the copies of one game: its time, its dice and its set-up.
fn beginning(game: &PastGame) -> (SystemTime, u64, u64) {
    (game.started(), game.seed(), game.content.founders)
}

/// Lowest for the copy that counts. That is the one finished first, before its dice were known.
/// Of real dice it is the latest, which has the corrections.
fn precedence(copy: &PastGame) -> (bool, i128) {
    let time = copy.updated().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i128;
    let earliest_counts = copy.is_over() && !copy.setup().has_real_dice();
    (!copy.is_over(), if earliest_counts { time } else { -time })
}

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
