//! How each position has gone in practice, and so when it comes back.

use std::{
    collections::HashMap,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use jiff::{civil::Date, tz::Offset};

use super::{identity::Identity, past_game::PastGame, renames::Renames};
use crate::store::Progress;

/// A position is mastered once it has been answered rightly so many times in a row.
const MASTERED: u8 = 2;
/// The oldest entries go, which keeps the file far below its limit.
const MAX_ENTRIES: usize = 5000;
/// From midnight in Greenwich to the end of that date in the last time zone.
const LATEST_END_OF_DAY: Duration = Duration::from_secs(36 * 3600);
/// The same, back to its start in the first.
const EARLIEST_START_OF_DAY: Duration = Duration::from_secs(14 * 3600);

/// The name in the record for the position after so many `moves` of a game.
pub fn mistake_key(game: &PastGame, moves: usize) -> String {
    let started = game.started().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
    format!("{started}-{}-{moves}", game.seed())
}

/// The same for one person's lesson.
pub fn lesson_key(rules_key: &str, seed: u64, person: &Identity) -> String {
    format!("{rules_key}-{seed}-{}", person.spelling().to_lowercase())
}

/// Gives the lessons of one rule set to another key.
pub fn move_lessons(record: &mut [Progress], from: &str, to: &str) {
    for entry in record {
        if let Some(rest) = entry.position.strip_prefix(from).filter(|rest| rest.starts_with('-')) {
            entry.position = format!("{to}{rest}");
        }
    }
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub position: String,
    /// As the schedule has it, which knows of the person's former names.
    pub right_before: u8,
    pub is_right: bool,
    pub day: Date,
}

impl Answer {
    pub fn add_to(&self, record: &mut Vec<Progress>) {
        record.retain(|entry| entry.position != self.position);
        let right = if self.is_right { self.right_before.saturating_add(1) } else { 0 };
        record.push(Progress { position: self.position.clone(), right, day: self.day });
        record.drain(..record.len().saturating_sub(MAX_ENTRIES));
    }
}

/// Why a position is due, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Due {
    Missed,
    /// It has had this many right answers.
    ToConfirm(u8),
    New,
}

impl Due {
    pub fn right_answers(self) -> u8 {
        if let Self::ToConfirm(count) = self { count } else { 0 }
    }
}

/// The positions that have been practiced, and whether each is due.
pub struct Schedule(HashMap<String, Option<Due>>);

impl Schedule {
    pub fn new<'a>(record: impl IntoIterator<Item = &'a Progress>, today: Date) -> Self {
        let due = |entry: &Progress| match entry.right {
            0 => Some(Due::Missed),
            MASTERED.. => None,
            // Any other day will do, so that a clock set back holds nothing up.
            right => (entry.day != today).then_some(Due::ToConfirm(right)),
        };
        Self(record.into_iter().map(|entry| (entry.position.clone(), due(entry))).collect())
    }

    /// The lessons of one rule set that `person` has had, under this name or a former one.
    pub fn of_lessons(
        record: &[Progress],
        rules_key: &str,
        person: &Identity,
        renames: &Renames,
        today: Date,
    ) -> Self {
        let own = |entry: &Progress| {
            let rest = entry.position.strip_prefix(rules_key)?.strip_prefix('-')?;
            let (seed, name) = rest.split_once('-')?;
            let position = lesson_key(rules_key, seed.parse().ok()?, person);
            let people = ends_of(entry.day)?.map(|time| renames.person_today(name, time));
            people.contains(person).then_some(Progress { position, ..*entry })
        };
        Self::new(&record.iter().filter_map(own).collect::<Vec<_>>(), today)
    }

    pub fn due(&self, position: &str) -> Option<Due> {
        self.0.get(position).copied().unwrap_or(Some(Due::New))
    }
}

/// The record has no time of day, so an answer may have come before a rename or after it.
fn ends_of(day: Date) -> Option<[SystemTime; 2]> {
    let midnight = SystemTime::try_from(Offset::UTC.to_timestamp(day.into()).ok()?).ok()?;
    Some([midnight - EARLIEST_START_OF_DAY, midnight + LATEST_END_OF_DAY])
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::store::Rename;

    #[test]
    fn a_miss_comes_back_at_once_and_two_right_answers_on_two_days_retire_it() {
        let mut record = Vec::new();
        let days = [25, 26].map(|day| date(2026, 12, day));
        let mut answer = |is_right, day: usize| {
            let due = Schedule::new(&record, days[day]).due("one");
            let right_before = due.unwrap().right_answers();
            let position = "one".into();
            Answer { position, right_before, is_right, day: days[day] }.add_to(&mut record);
            days.map(|today| Schedule::new(&record, today).due("one"))
        };
        assert_eq!(answer(true, 0), [None, Some(Due::ToConfirm(1))]);
        assert_eq!(answer(false, 1), [Some(Due::Missed); 2]);
        assert_eq!(answer(true, 1), [Some(Due::ToConfirm(1)), None]);
        assert_eq!(answer(true, 0), [None; 2]);
        assert_eq!(record.len(), 1);
        assert_eq!(Schedule::new(&record, days[0]).due("other"), Some(Due::New));
    }

    #[test]
    fn lessons_follow_a_rename_and_leave_the_old_name_free() {
        let renamed = ends_of(date(2026, 12, 20)).unwrap()[0];
        let renames = Renames::new(vec![Rename::new("Ada".into(), "Ann".into(), false, renamed)]);
        let entry = |position: &str, day| Progress {
            position: position.into(),
            right: 0,
            day: date(2026, 12, day),
        };
        let record = [entry("simple-1-ada", 10), entry("simple-2-ada", 25)];
        let due = |name, seed| {
            let person = Identity::of_person(name);
            let today = date(2026, 12, 30);
            let schedule = Schedule::of_lessons(&record, "simple", &person, &renames, today);
            schedule.due(&lesson_key("simple", seed, &person)).unwrap()
        };
        assert_eq!([due("Ann", 1), due("Ann", 2)], [Due::Missed, Due::New]);
        assert_eq!([due("ADA", 1), due("ADA", 2)], [Due::New, Due::Missed]);
    }
}
