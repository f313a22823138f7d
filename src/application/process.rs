//! Sets the process up for GTK: the environment that it reads, and its log.

use std::{env, ffi::OsStr, fs, path::Path};

use log::{Level, LevelFilter, Log, Metadata, Record};

use crate::config::{PACKAGE, TOOLKIT_SCHEMAS};

/// Sends the `log` crate's records to GLib's log.
///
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
pub(super) fn init_logging() {
    if log::set_logger(&Logger).is_ok() {
        log::set_max_level(LevelFilter::Debug);
    }
}

/// Must run before any other thread starts.
pub(super) fn prepare_environment() {
    // Without a graphics card GTK emulates one, which takes twice the time and memory of cairo.
    let renderer_chosen = env::var_os("GSK_RENDERER").is_some_and(|name| !name.is_empty());
    if !renderer_chosen && !has_graphics_card(Path::new("/dev")) {
        set_variable("GSK_RENDERER", "cairo".as_ref());
    }
    // GTK's file chooser aborts without its schema.
    if let Some(toolkit) = TOOLKIT_SCHEMAS {
        let mut folders = env::var_os("GSETTINGS_SCHEMA_DIR").unwrap_or_default();
        folders.push(if folders.is_empty() { "" } else { ":" });
        folders.push(toolkit);
        set_variable("GSETTINGS_SCHEMA_DIR", &folders);
    }
}

#[allow(unsafe_code)]
fn set_variable(name: &str, value: &OsStr) {
    // SAFETY: the game calls `prepare_environment` while it has one thread.
    unsafe { env::set_var(name, value) }
}

/// Most drivers make a render node; NVIDIA's and that of Windows' Linux subsystem need not.
fn has_graphics_card(devices: &Path) -> bool {
    let mut nodes = fs::read_dir(devices.join("dri")).into_iter().flatten().flatten();
    nodes.any(|node| node.file_name().to_string_lossy().starts_with("renderD"))
        || ["nvidiactl", "dxg"].iter().any(|name| devices.join(name).exists())
}

#[test]
fn a_mere_display_is_no_graphics_card() {
    for (node, expected) in
        [("null", false), ("dri/card0", false), ("dri/renderD128", true), ("nvidiactl", true)]
    {
        let devices = tempfile::tempdir().unwrap();
        fs::create_dir_all(devices.path().join(node)).unwrap();
        assert_eq!(has_graphics_card(devices.path()), expected, "{node}");
    }
}
