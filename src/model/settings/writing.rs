//! When the settings are written.

use std::{
    cell::Cell,
    io::{ErrorKind, Write},
    rc::Rc,
};

use gtk::{gio, prelude::*};

/// Far more than the settings take.
const ROOM_BYTES: usize = 16 * 1024;

/// Holds changed settings back while writing them would destroy the file.
#[derive(Clone, Debug, Default)]
pub(super) struct Writing {
    /// True while the file holds the only copy of some house rules.
    pub(super) is_held: Rc<Cell<bool>>,
}

impl Writing {
    /// Every change counts at once in this process, and is written as soon as that is safe.
    pub(super) fn take_over(&self, settings: &gio::Settings) {
        settings.delay();
        let writing = self.clone();
        settings.connect_changed(None, move |settings, _| writing.write(settings));
    }

    pub(super) fn write(&self, settings: &gio::Settings) {
        if settings.has_unapplied() && !self.is_held.get() && has_room() {
            settings.apply();
        }
    }
}

/// On a full disk, GLib empties its key file.
fn has_room() -> bool {
    let trial = tempfile::tempfile_in(glib::user_config_dir());
    let written = trial.and_then(|mut file| file.write_all(&[0; ROOM_BYTES]));
    let failure = written.err().map(|error| error.kind());
    !matches!(failure, Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded))
}
