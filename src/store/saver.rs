//! Writes games in order, on a thread of its own, and keeps trying while it cannot.

use std::{
    io,
    path::PathBuf,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use super::{Folder, SavedGame, write_atomically};

const RETRY_AFTER: Duration = Duration::from_secs(2);

enum Job {
    Save(PathBuf, Box<SavedGame>),
    SetOpen(Option<PathBuf>),
    Flush(Sender<bool>),
}

/// A handle to the thread that writes games. The thread ends when the last clone is dropped.
#[derive(Clone, Debug)]
pub struct Saver(Sender<Job>);

impl Saver {
    /// Starts the thread. `report` is called on it: with the cause when saving starts to fail, and
    /// with `None` when it works again.
    pub fn start(folder: Folder, report: impl Fn(Option<&io::Error>) + Send + 'static) -> Self {
        let (jobs, queue) = mpsc::channel();
        thread::spawn(move || {
            Backlog { folder, open: None, games: Vec::new() }.run(&queue, report)
        });
        Self(jobs)
    }

    /// Has `saved` written to `path`, without waiting for that.
    pub fn save(&self, path: PathBuf, saved: SavedGame) {
        self.send(Job::Save(path, Box::new(saved)));
    }

    /// Says which game the next start resumes.
    pub fn set_open_game(&self, path: Option<PathBuf>) {
        self.send(Job::SetOpen(path));
    }

    /// Waits until everything so far has been tried. True if no game is left unsaved.
    pub fn flush(&self) -> bool {
        let (reply, done) = mpsc::channel();
        self.send(Job::Flush(reply));
        done.recv().unwrap_or(false)
    }

    fn send(&self, job: Job) {
        if self.0.send(job).is_err() {
            log::error!("the thread that saves games has ended");
        }
    }
}

/// What is still to be written. Only the latest state of each game is kept.
struct Backlog {
    folder: Folder,
    /// A change of the open game; `Some(None)` is to none.
    open: Option<Option<PathBuf>>,
    games: Vec<(PathBuf, Box<SavedGame>)>,
}

impl Backlog {
    fn run(mut self, queue: &Receiver<Job>, report: impl Fn(Option<&io::Error>)) {
        let mut failing = None;
        loop {
            let first = match queue.recv_timeout(failing.map_or(Duration::MAX, |_| RETRY_AFTER)) {
                Err(RecvTimeoutError::Disconnected) => return,
                job => job.ok(),
            };
            let mut waiting = Vec::new();
            for job in first.into_iter().chain(queue.try_iter()) {
                match job {
                    Job::Save(path, saved) => {
                        self.games.retain(|(older, _)| *older != path);
                        self.games.push((path, saved));
                    }
                    Job::SetOpen(path) => self.open = Some(path),
                    Job::Flush(reply) => waiting.push(reply),
                }
            }
            let failure = self.write().err();
            if failure.as_ref().map(io::Error::kind) != failing {
                failing = failure.as_ref().map(io::Error::kind);
                match &failure {
                    Some(error) => log::warn!("cannot save: {error}"),
                    None => log::info!("saving works again"),
                }
                report(failure.as_ref());
            }
            for reply in waiting {
                // This fails only if nobody waits for the answer any more.
                reply.send(self.games.is_empty()).ok();
            }
        }
    }

    /// `open-game` goes first: naming a file that is not there yet is harmless, but naming the
    /// previous game is not.
    fn write(&mut self) -> io::Result<()> {
        let mut outcome =
            self.open.as_ref().map_or(Ok(()), |open| self.folder.set_open_game(open.as_deref()));
        self.open.take_if(|_| outcome.is_ok());
        self.games.retain(|(path, saved)| {
            let Err(error) = write_atomically(path, saved.to_json().as_bytes()) else {
                return false;
            };
            outcome = Err(error);
            true
        });
        outcome
    }
}
