//! Which of a person's daily games count, and their streak.

use std::{cmp::Reverse, collections::BTreeMap, iter::successors, path::Path};

use jiff::civil::Date;

use super::{
    SavedGame,
    identity::{Identity, identities},
};

/// One person's attempts that count, by their day.
pub(crate) struct Attempts<'a>(pub(crate) BTreeMap<Date, (&'a Path, &'a SavedGame)>);

impl<'a> Attempts<'a> {
    /// A synced folder or a merged name can leave two for a day. Then the one begun first counts,
    /// and of two copies of that, the one that got further.
    pub(crate) fn of(
        games: impl Iterator<Item = (&'a Path, &'a SavedGame)>,
        person: &Identity,
    ) -> Self {
        let mut own: Vec<_> = games.filter(|(_, saved)| saved.daily.is_some()).collect();
        own.retain(|(_, saved)| identities(saved.game.setup()).contains(person));
        own.sort_by_key(|(path, saved)| {
            Reverse((saved.started, Reverse(saved.game.round()), *path))
        });
        Self(own.into_iter().filter_map(|game| Some((game.1.daily?.day, game))).collect())
    }

    /// The days in a row around `today` whose games were begun on the day, and finished. Today's
    /// may still be to come.
    pub(crate) fn streak(&self, today: Date) -> usize {
        let counts = |day: &Date| {
            let on_time = |saved: &SavedGame| saved.daily.is_some_and(|daily| !daily.is_late);
            self.0.get(day).is_some_and(|(_, saved)| saved.game.is_over() && on_time(saved))
        };
        let before = successors(today.yesterday().ok(), |day| day.yesterday().ok());
        // After a journey west, or with the clock set back, there are games after today.
        let from_today = successors(Some(today), |day| day.tomorrow().ok());
        before.take_while(counts).count() + from_today.take_while(counts).count()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use jiff::civil::date;

    use super::*;
    use crate::{rules::Level, store::Daily, strategy::Solver};

    fn played(day: Date, is_late: bool, level: Level) -> SavedGame {
        let daily = Daily { day, is_late };
        let game = Solver::cached(Daily::rules()).play_alone(level, daily.seed());
        SavedGame { daily: Some(daily), ..SavedGame::new(game) }
    }

    fn attempts(games: &[SavedGame]) -> Attempts<'_> {
        Attempts::of(games.iter().map(|saved| (Path::new(""), saved)), &Identity::of_person(""))
    }

    #[test]
    fn a_streak_crosses_years_waits_for_today_and_ends_at_a_late_or_open_game() {
        let days = date(2026, 12, 29).series(jiff::Span::new().days(1)).take(5);
        let mut games: Vec<_> = days.map(|day| played(day, false, Level::Easy)).collect();
        let streaks =
            |games: &[_]| [1, 2, 3, 4].map(|day| attempts(games).streak(date(2027, 1, day)));
        assert_eq!(streaks(&games), [5, 5, 5, 0]);
        games[1] = played(date(2026, 12, 30), true, Level::Easy);
        assert_eq!(streaks(&games), [3, 3, 3, 0]);
        games[4].game = games[4].game.after_rolls(3, 1).unwrap();
        assert_eq!(streaks(&games), [2, 2, 0, 0]);
    }

    #[test]
    fn of_two_attempts_the_first_counts_and_of_two_copies_the_longer() {
        let day = date(2026, 12, 25);
        let (first, mut second) =
            (played(day, false, Level::Easy), played(day, false, Level::Hard));
        second.started = first.started + Duration::from_secs(1);
        let copy = SavedGame { game: first.game.after_rolls(3, 1).unwrap(), ..first.clone() };
        let mut games = [second, first.clone(), copy];
        for _ in 0..3 {
            games.rotate_left(1);
            assert!(attempts(&games).0.values().map(|(_, saved)| *saved).eq([&first]));
        }
    }

    #[test]
    fn the_mark_is_read_back_only_on_the_dice_of_its_day() {
        let saved = played(date(2026, 3, 9), true, Level::Easy);
        let read = |json: String| SavedGame::from_bytes(json.as_bytes()).unwrap();
        assert_eq!((saved.game.seed(), read(saved.to_json())), (20_260_309, saved.clone()));
        for other in ["\"2026-03-10\"", "\"soon\"", "7"] {
            assert_eq!(read(saved.to_json().replace("\"2026-03-09\"", other)).daily, None);
        }
    }
}
