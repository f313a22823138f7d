//! How each position has gone in practice, and so when it comes back.

use std::collections::HashMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::RecordEntry;

/// A position is mastered once it has been answered rightly so many times in a row.
const MASTERED: u8 = 2;
/// The oldest entries go, which keeps the file far below its limit.
const MAX_ENTRIES: usize = 5000;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Progress {
    position: String,
    /// The right answers since the last wrong one.
    right: u8,
    /// The day of the last answer.
    day: Date,
}

impl RecordEntry for Progress {
    const FILE: &str = "practice.json";
}

#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub(crate) position: String,
    pub(crate) is_right: bool,
    pub(crate) day: Date,
}

impl Answer {
    pub(crate) fn add_to(&self, record: &mut Vec<Progress>) {
        let before = record.extract_if(.., |entry| entry.position == self.position).last();
        let right = before.map_or(0, |entry| entry.right).saturating_add(1);
        let right = if self.is_right { right } else { 0 };
        record.push(Progress { position: self.position.clone(), right, day: self.day });
        record.drain(..record.len().saturating_sub(MAX_ENTRIES));
    }
}

/// Why a position is due, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Due {
    Missed,
    ToConfirm,
    New,
}

/// The positions that have been practiced, and whether each is due.
pub(crate) struct Schedule(HashMap<String, Option<Due>>);

impl Schedule {
    pub(crate) fn new(record: Vec<Progress>, today: Date) -> Self {
        let due = |entry: &Progress| match entry.right {
            0 => Some(Due::Missed),
            MASTERED.. => None,
            // Any other day will do, so that a clock set back holds nothing up.
            _ => (entry.day != today).then_some(Due::ToConfirm),
        };
        Self(record.into_iter().map(|entry| (entry.position.clone(), due(&entry))).collect())
    }

    pub(crate) fn due(&self, position: &str) -> Option<Due> {
        self.0.get(position).copied().unwrap_or(Some(Due::New))
    }
}

#[test]
fn a_miss_comes_back_at_once_and_two_right_answers_on_two_days_retire_it() {
    let (mut record, days) = (Vec::new(), [25, 26].map(|day| jiff::civil::date(2026, 12, day)));
    let mut answer = |is_right, day: usize| {
        Answer { position: "one".into(), is_right, day: days[day] }.add_to(&mut record);
        days.map(|today| Schedule::new(record.clone(), today).due("one"))
    };
    assert_eq!(answer(true, 0), [None, Some(Due::ToConfirm)]);
    assert_eq!(answer(false, 1), [Some(Due::Missed); 2]);
    assert_eq!(answer(true, 1), [Some(Due::ToConfirm), None]);
    assert_eq!(answer(true, 0), [None; 2]);
    assert_eq!((record.len(), Schedule::new(record, days[0]).due("other")), (1, Some(Due::New)));
}
