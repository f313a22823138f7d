//! The one owner of the games folder. Its thread takes requests in order, and keeps trying to
//! write while it cannot.

use std::{
    io, mem,
    path::PathBuf,
    sync::{
        mpsc,
        mpsc::{Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, SystemTime},
};

use super::{
    Edit, Folder, GameId, KeptRules, Listing, LoadError, Notice, RecordEntry, SavedGame,
    ledger::Ledger,
};

const RETRY_AFTER: Duration = Duration::from_secs(2);

type Job = Box<dyn FnOnce(&mut Ledger<Folder>) + Send>;

enum Request {
    Run(Job),
    Flush(Sender<bool>),
}

/// A handle to the store's thread, which ends when the last clone is dropped.
///
/// A method that returns an answer from the store waits for the disk, and is not for the main
/// thread. The others return at once.
#[derive(Clone, Debug)]
pub struct Store(Sender<Request>);

impl Store {
    /// Starts the thread, on which `report` is called.
    pub fn start(folder: Folder, report: impl Fn(Notice) + Send + 'static) -> Self {
        let (requests, queue) = mpsc::channel();
        thread::spawn(move || serve(&folder, &queue, report));
        Self(requests)
    }

    /// A new game takes [`GameId::unused`].
    pub fn save(&self, id: GameId, saved: SavedGame) {
        self.tell(move |ledger| ledger.save(id, saved));
    }

    /// Says which game the next start resumes.
    pub fn set_open_game(&self, id: Option<GameId>) {
        self.tell(move |ledger| ledger.set_open_game(id));
    }

    /// Hides the game in `path`, of which the person has `seen` this state.
    pub fn delete(&self, path: PathBuf, seen: SavedGame) -> PendingDeletion {
        let pending = PendingDeletion { store: self.clone(), path: path.clone() };
        self.tell(move |ledger| ledger.delete(path, seen));
        pending
    }

    /// Makes every deletion final.
    pub fn end_undo(&self) {
        self.tell(|ledger| ledger.end_undo(None));
    }

    /// The file of the game that was open last.
    pub fn open_game(&self) -> Option<PathBuf> {
        self.ask(|ledger| ledger.open_game()).ok().flatten()
    }

    /// The newest state of the game in `path`. The same game has the same id each time.
    pub fn open(&self, path: PathBuf) -> Result<(GameId, SavedGame), LoadError> {
        self.ask(move |ledger| ledger.open(&path))?
    }

    /// The games whose files' names begin with `prefix`.
    pub(crate) fn list(&self, prefix: String) -> Listing {
        self.ask(move |ledger| ledger.list(&prefix)).unwrap_or_else(Listing::failed)
    }

    /// The entries that there are, and why the file's are not among them, if they are not.
    pub fn read_record<Entry: RecordEntry + Send + 'static>(
        &self,
    ) -> (Vec<Entry>, Option<LoadError>) {
        let answer = self.ask(|ledger| ledger.read_record());
        answer.unwrap_or_else(|error| (Vec::new(), Some(error.into())))
    }

    /// When a record's file was last written.
    pub(crate) fn record_modified<Entry: RecordEntry + 'static>(&self) -> io::Result<SystemTime> {
        self.ask(|ledger| ledger.record_modified::<Entry>())?
    }

    /// Queues the edit, which is tried until it is written. Calling the result waits for the first
    /// try.
    pub fn edit_house_rules(
        &self,
        edit: Edit,
    ) -> impl FnOnce() -> Result<(), LoadError> + Send + use<> {
        let (reply, answer) = mpsc::channel();
        self.tell(move |ledger| {
            ledger.edit(edit);
            drop(reply.send(ledger.write_edits::<KeptRules>()));
        });
        move || answer.recv().map_err(io::Error::other)?
    }

    /// Takes over the house rules of old settings. [`Notice::RulesMoved`] says when that is done.
    pub fn move_from_settings(&self, house_rules: Vec<String>) {
        self.tell(|ledger| ledger.edit(Edit::MoveFromSettings(house_rules)));
    }

    /// Tries once. The change is queued at once, so that quitting waits for it.
    /// Calling the result waits too.
    pub fn change_record<Entry: RecordEntry, Change: Fn(&mut Vec<Entry>) + Send + 'static>(
        &self,
        change: Change,
    ) -> impl FnOnce() -> Result<(), LoadError> + Send + use<Entry, Change> {
        let (reply, answer) = mpsc::channel();
        self.tell(move |ledger| drop(reply.send(ledger.change_record(change))));
        move || answer.recv().map_err(io::Error::other)?
    }

    /// Tries everything so far. True if no game is left unsaved, and no final deletion undone.
    pub fn flush(&self) -> bool {
        let (reply, answer) = mpsc::channel();
        self.send(Request::Flush(reply));
        answer.recv().unwrap_or(false)
    }

    /// For the end of the program: puts what cannot be written in another of the user's folders,
    /// from which the next start takes it back. True if nothing is lost.
    pub fn put_aside(&self) -> bool {
        self.ask(|ledger| ledger.put_aside()).unwrap_or(false)
    }

    fn tell(&self, job: impl FnOnce(&mut Ledger<Folder>) + Send + 'static) {
        self.send(Request::Run(Box::new(job)));
    }

    fn ask<Answer: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Ledger<Folder>) -> Answer + Send + 'static,
    ) -> io::Result<Answer> {
        let (reply, answer) = mpsc::channel();
        self.tell(move |ledger| drop(reply.send(question(ledger))));
        answer.recv().map_err(io::Error::other)
    }

    fn send(&self, request: Request) {
        if self.0.send(request).is_err() {
            log::error!("the store's thread has ended");
        }
    }
}

/// A deleted game whose file is still there. Dropping this removes the file.
pub struct PendingDeletion {
    store: Store,
    path: PathBuf,
}

impl PendingDeletion {
    pub fn undo(self) {
        let path = self.path.clone();
        self.store.tell(move |ledger| ledger.undo_delete(&path));
    }
}

impl Drop for PendingDeletion {
    fn drop(&mut self) {
        let path = mem::take(&mut self.path);
        self.store.tell(move |ledger| ledger.end_undo(Some(&path)));
    }
}

fn serve(folder: &Folder, queue: &Receiver<Request>, report: impl Fn(Notice)) {
    let mut ledger = Ledger::new(folder.clone());
    let mut failing = None;
    let mut is_tidy = false;
    loop {
        let has_work = failing.is_some() || ledger.has_edits();
        let first = match queue.recv_timeout(if has_work { RETRY_AFTER } else { Duration::MAX }) {
            Err(RecvTimeoutError::Disconnected) => return,
            request => request.ok(),
        };
        let mut waiting = Vec::new();
        for request in first.into_iter().chain(queue.try_iter()) {
            match request {
                Request::Run(job) => job(&mut ledger),
                Request::Flush(reply) => waiting.push(reply),
            }
        }
        // Not before the first answers, which start-up waits for.
        if !mem::replace(&mut is_tidy, true) {
            folder.remove_temporary_files();
        }
        let failure = ledger.write();
        ledger.take_notices().into_iter().for_each(&report);
        let kind = failure.as_ref().and_then(kind_of_failure);
        if mem::replace(&mut failing, kind) != kind {
            match &failure {
                Some(Notice::CannotSave(error)) => log::warn!("cannot save: {error}"),
                Some(Notice::CannotSaveRules(error)) => log::warn!("cannot save rules: {error}"),
                Some(Notice::CannotDelete(error)) => log::warn!("cannot delete: {error}"),
                _ => log::info!("the disk works again"),
            }
            report(failure.unwrap_or(Notice::Recovered));
        }
        for reply in waiting {
            // This fails only if nobody waits for the answer any more.
            reply.send(ledger.is_settled()).ok();
        }
    }
}

/// Failures of one kind are reported once.
fn kind_of_failure(notice: &Notice) -> Option<(mem::Discriminant<Notice>, io::ErrorKind)> {
    let kind = match notice {
        Notice::CannotSave(error)
        | Notice::CannotDelete(error)
        | Notice::CannotSaveRules(LoadError::Unreadable(error)) => error.kind(),
        Notice::CannotSaveRules(_) => io::ErrorKind::InvalidData,
        _ => return None,
    };
    Some((mem::discriminant(notice), kind))
}
