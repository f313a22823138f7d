//! Sends the `log` crate's records to GLib's log, and so to the terminal or the journal.

use log::{Level, LevelFilter, Log, Metadata, Record};

use crate::config::PACKAGE;

/// Unlike `glib::GlibLogger`, this makes a warning a GLib *message*. GLib's warnings are for faults
/// in a program and can be made fatal, which a full disk must not be.
struct Logger;

impl Log for Logger {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        let level = match record.level() {
            // A sound server that goes away means silence, and is no fault of anybody's.
            _ if record.target().starts_with("pulseaudio") => glib::LogLevel::Debug,
            Level::Error => glib::LogLevel::Warning,
            Level::Warn => glib::LogLevel::Message,
            Level::Info => glib::LogLevel::Info,
            Level::Debug | Level::Trace => glib::LogLevel::Debug,
        };
        glib::g_log!(PACKAGE, level, "{}", record.args());
    }

    fn flush(&self) {}
}

/// GLib hides what is below a message, unless `G_MESSAGES_DEBUG=fivefold` is set.
pub(super) fn init() {
    if log::set_logger(&Logger).is_ok() {
        log::set_max_level(LevelFilter::Debug);
    }
}
