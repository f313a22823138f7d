//! What lets phones return to their seats after a restart. Only its owner can read the file.

use std::{
    fs, io,
    net::SocketAddr,
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{LoadError, json, remove_temporary_files, write_atomically};
use crate::config::FOLDER_NAME;

const VERSION: u64 = 1;
const AN_EVENING: Duration = Duration::from_hours(6);

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct SavedInvitation {
    pub address: SocketAddr,
    /// Whether the host has named that address, so that it does not follow the network.
    pub is_fixed: bool,
    pub code: String,
    pub is_closed: bool,
    /// Whether the game was unfinished.
    pub is_in_play: bool,
    pub guests: Vec<SavedGuest>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct SavedGuest {
    pub name: String,
    pub secret: String,
}

#[derive(Serialize)]
struct Versioned<'a> {
    format: u64,
    #[serde(flatten)]
    invitation: &'a SavedInvitation,
}

enum Task {
    /// `None` deletes the file.
    Write(Option<SavedInvitation>),
    /// Answered once all before it is done.
    Flush(mpsc::Sender<()>),
}

/// Writes on a thread of its own, in the order in which it is asked to.
#[derive(Clone)]
pub struct InvitationFile {
    path: PathBuf,
    tasks: mpsc::Sender<Task>,
}

impl InvitationFile {
    /// In the state folder, which backups of the games leave out.
    pub fn of_user() -> Self {
        Self::new(dirs::state_dir().unwrap_or_default().join(FOLDER_NAME).join("invitation.json"))
    }

    pub fn new(path: PathBuf) -> Self {
        let (tasks, waiting) = mpsc::channel();
        let file = path.clone();
        thread::spawn(move || {
            for task in waiting {
                match task {
                    Task::Write(invitation) => {
                        if let Err(error) = write(&file, invitation.as_ref()) {
                            log::warn!("cannot update {}: {error}", file.display());
                        }
                    }
                    Task::Flush(done) => drop(done),
                }
            }
        });
        Self { path, tasks }
    }

    /// One from before this evening counts only for going on with an unfinished game.
    pub fn read(&self, is_resuming: bool) -> Option<SavedInvitation> {
        self.flush();
        let written = fs::metadata(&self.path).ok()?.modified().ok()?;
        let is_recent = written.elapsed().unwrap_or_default() < AN_EVENING;
        let invitation = read(&self.path)
            .inspect_err(|error| log::warn!("cannot read {}: {error}", self.path.display()));
        invitation.ok().filter(|invitation| is_recent || (is_resuming && invitation.is_in_play))
    }

    /// `None` deletes the file.
    pub fn write(&self, invitation: Option<SavedInvitation>) {
        self.tasks.send(Task::Write(invitation)).ok();
    }

    /// Waits for the disk.
    pub fn flush(&self) {
        let (done, is_done) = mpsc::channel();
        self.tasks.send(Task::Flush(done)).ok();
        is_done.recv().ok();
    }
}

fn read(path: &Path) -> Result<SavedInvitation, LoadError> {
    let file = json::parse(&json::read_file(path)?)?;
    if file["format"] != VERSION {
        return Err(LoadError::BadField("format"));
    }
    SavedInvitation::deserialize(&file).or(Err(LoadError::BadField("guests")))
}

fn write(path: &Path, invitation: Option<&SavedInvitation>) -> io::Result<()> {
    // One that was killed half-way holds secrets too.
    path.parent().into_iter().for_each(remove_temporary_files);
    match invitation {
        Some(invitation) => {
            let text = json::to_string(&Versioned { format: VERSION, invitation });
            write_atomically(path, text.as_bytes())
        }
        None if path.exists() => fs::remove_file(path),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use std::{os::unix::fs::PermissionsExt, time::SystemTime};

    use super::*;

    const FORMAT_1: &str = r#"{"format": 1, "address": "192.168.1.5:55555", "is_fixed": false,
        "code": "BCDFGH", "is_closed": true, "is_in_play": true,
        "guests": [{"name": "Ada", "secret": "000102030405060708090a0b0c0d0e0f"}]}"#;

    fn stored(text: &str) -> (tempfile::TempDir, InvitationFile) {
        let home = tempfile::tempdir().unwrap();
        let file = InvitationFile::new(home.path().join("invitation.json"));
        fs::write(&file.path, text).unwrap();
        (home, file)
    }

    #[test]
    fn it_is_written_for_its_owner_alone_and_deleted_in_order() {
        let (_home, file) = stored(FORMAT_1);
        let invitation = SavedInvitation { is_closed: false, ..file.read(false).unwrap() };
        file.write(Some(invitation.clone()));
        assert_eq!(file.read(false), Some(invitation.clone()));
        assert_eq!(fs::metadata(&file.path).unwrap().permissions().mode() & 0o777, 0o600);
        file.write(Some(invitation));
        file.write(None);
        file.flush();
        assert!(!file.path.exists());
    }

    #[test]
    fn an_old_one_counts_only_for_resuming_an_unfinished_game() {
        let finished = FORMAT_1.replace(r#""is_in_play": true"#, r#""is_in_play": false"#);
        for (text, expected) in [(FORMAT_1, [false, true]), (&finished, [false, false])] {
            let (_home, file) = stored(text);
            let yesterday = SystemTime::now() - Duration::from_hours(24);
            fs::File::open(&file.path).unwrap().set_modified(yesterday).unwrap();
            assert_eq!([false, true].map(|is_resuming| file.read(is_resuming).is_some()), expected);
        }
    }

    #[test]
    fn a_damaged_one_is_as_none() {
        for text in ["", "[]", &FORMAT_1[..50], &FORMAT_1.replace(": 1,", ": 2,")] {
            assert_eq!(stored(text).1.read(true), None);
        }
    }
}
