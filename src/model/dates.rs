//! Dates for people. Only GLib knows the time zone, and the locale's way of writing them.

use std::time::{SystemTime, UNIX_EPOCH};

use glib::{BoolError, DateTime};
use jiff::civil::{Date, Weekday};

use crate::i18n::gettext_f;

/// By the local clock.
pub(crate) fn today() -> Date {
    day_of(DateTime::now_local())
}

/// The day on which `time` fell here.
pub(crate) fn local_date(time: SystemTime) -> String {
    date(local_day(time))
}

/// The same as a date.
pub(crate) fn local_day(time: SystemTime) -> Date {
    let seconds = time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    day_of(DateTime::from_unix_local(seconds as i64))
}

fn day_of(time: Result<DateTime, BoolError>) -> Date {
    let (year, month, day) = time.map(|time| time.ymd()).unwrap_or_default();
    Date::new(year as i16, month as i8, day as i8).unwrap_or_default()
}

/// "12/25/26".
pub(crate) fn date(day: Date) -> String {
    write(start_of(day), "%x")
}

/// "December 2026".
pub(crate) fn month(day: Date) -> String {
    let values = [("month", &write(start_of(day), "%OB") as _), ("year", &day.year() as _)];
    // Translators: the title of a calendar's page, as in "December 2026".
    gettext_f("{month} {year}", &values)
}

/// "Friday".
pub(crate) fn weekday(day: Date) -> String {
    write(start_of(day), "%A")
}

/// "Fri".
pub(crate) fn short_weekday(day: Date) -> String {
    write(start_of(day), "%a")
}

fn start_of(day: Date) -> Result<DateTime, BoolError> {
    DateTime::from_utc(day.year().into(), day.month().into(), day.day().into(), 0, 0, 0.0)
}

fn write(time: Result<DateTime, BoolError>, format: &str) -> String {
    let text = time.and_then(|time| time.format(format));
    text.inspect_err(|error| log::warn!("cannot write a date: {error}")).unwrap_or_default().into()
}

/// The day on which the locale's weeks begin.
pub(crate) fn first_weekday() -> Weekday {
    /// glibc's `_NL_TIME_FIRST_WEEKDAY`: one byte, which counts from 1 on Sunday.
    const FIRST_WEEKDAY: libc::nl_item = 0x2_0068;
    // SAFETY: the answer is a C string, which has at least one byte.
    #[allow(unsafe_code)]
    let day = unsafe { libc::nl_langinfo(FIRST_WEEKDAY).cast::<i8>().read() };
    Weekday::from_sunday_one_offset(day).unwrap_or(Weekday::Monday)
}
