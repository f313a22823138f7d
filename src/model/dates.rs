//! Dates for people. Only GLib knows the locale's way of writing them.

use std::time::{SystemTime, UNIX_EPOCH};

/// The day, as the locale writes it.
pub(crate) fn local_date(time: SystemTime) -> String {
    let seconds = time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    match glib::DateTime::from_unix_local(seconds as i64).and_then(|local| local.format("%x")) {
        Ok(date) => date.into(),
        Err(error) => {
            log::warn!("cannot write {time:?} as a date: {error}");
            String::new()
        }
    }
}
