//! What the store knows that the disk may not: newer states, deletions, edits and the open game.

use std::{
    collections::BTreeMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io, mem,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::SystemTime,
};

use super::{
    Attempt, Edit, KeptRules, LoadError, RecordEntry, SavedGame,
    folder::Disk,
    listing::Listing,
    record_file, rescue,
    rescue::{SpareFile, Unsaved},
};

/// A game, for as long as the program runs. Its file may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(u64);

impl GameId {
    pub fn unused() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// What the store has to tell.
#[derive(Debug)]
pub enum Notice {
    /// Saving has started to fail. It is tried again.
    CannotSave(io::Error),
    /// The same for a change of the house rules.
    CannotSaveRules(LoadError),
    /// Removing a deleted game's file has started to fail. It is tried again.
    CannotDelete(io::Error),
    /// The disk works again.
    Recovered,
    /// Something else has changed this game's file, so the game has been given a new one.
    Split(GameId),
    /// This game has been deleted, and must not be played on.
    Deleted(GameId),
    /// Something else has changed a deleted game's file, so it has been kept.
    NotDeleted,
    /// The house rules from the settings are in their record, on the disk.
    RulesMoved,
}

fn hash(content: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(content)
}

struct Entry {
    path: PathBuf,
    /// The hash of what the file held when the store last read or wrote it.
    known: Option<u64>,
    /// The newest state, until it is on the disk.
    unsaved: Option<Arc<SavedGame>>,
    /// Its deletion is done. A move that was still on its way must not bring it back.
    gone: bool,
}

struct Deletion {
    /// The game as the person who deleted it saw it.
    seen: SavedGame,
    can_undo: bool,
}

pub(super) struct Ledger<D> {
    disk: D,
    /// No two that are not gone have the same path.
    games: BTreeMap<GameId, Entry>,
    deletions: BTreeMap<PathBuf, Deletion>,
    /// A change of the open game, once there has been one; `Some(None)` is to none.
    open: Option<Option<GameId>>,
    open_is_saved: bool,
    /// Not on the disk yet, oldest first.
    edits: Vec<Edit>,
    /// The spare files whose content has been taken back. They go once that is written.
    rescued: Vec<SpareFile>,
    notices: Vec<Notice>,
}

impl<D: Disk> Ledger<D> {
    /// Begins with whatever an earlier run has had to put aside.
    pub(super) fn new(disk: D) -> Self {
        let mut ledger = Self {
            disk,
            games: BTreeMap::new(),
            deletions: BTreeMap::new(),
            open: None,
            open_is_saved: true,
            edits: Vec::new(),
            rescued: Vec::new(),
            notices: Vec::new(),
        };
        for (file, unsaved) in rescue::find(ledger.disk.folder()) {
            match ledger.take_back(unsaved) {
                Ok(()) => ledger.rescued.push(file),
                Err(error) => log::warn!("cannot read {}: {error}", file.path.display()),
            }
        }
        ledger
    }

    fn take_back(&mut self, unsaved: Unsaved) -> Result<(), LoadError> {
        match unsaved {
            Unsaved::Edit(edit) => self.edit(edit),
            Unsaved::Game { file, replaces, is_open, content } => {
                let saved = SavedGame::from_bytes(content.as_bytes())?;
                let name = Path::new(&file).file_name().ok_or(LoadError::BadField("file"))?;
                let path = self.disk.folder().games().join(name);
                let found = self.disk.read(&path).ok().map(|bytes| hash(&bytes));
                if found == Some(hash(content.as_bytes())) {
                    return Ok(());
                }
                // If another copy of the program has played on, its game stays the open one.
                let is_overtaken = found.is_some() && found != replaces;
                let id = GameId::unused();
                if !is_overtaken && self.id_at(&path).is_none() {
                    self.add(id, path, replaces);
                }
                self.save(id, saved);
                if is_open && !is_overtaken {
                    self.set_open_game(Some(id));
                }
            }
        }
        Ok(())
    }

    /// For the end of the program: leaves in the spare folders what could not be written. True if
    /// nothing is lost.
    pub(super) fn put_aside(&mut self) -> bool {
        let games = self.unsaved().into_iter().map(|(id, saved)| Unsaved::Game {
            file: self.games[&id].path.file_name().unwrap_or_default().to_owned(),
            replaces: self.games[&id].known,
            is_open: self.open == Some(Some(id)),
            content: saved.to_json(),
        });
        let edits = self.edits.iter().filter(|edit| !matches!(edit, Edit::MoveFromSettings(_)));
        let all = games.chain(edits.cloned().map(Unsaved::Edit));
        let lost = all.filter(|one| !rescue::put_aside(self.disk.folder(), one)).count();
        if lost == 0 {
            self.rescued.drain(..).for_each(SpareFile::remove);
        }
        lost == 0
    }

    pub(super) fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }

    /// A game gets its file with its first save.
    pub(super) fn save(&mut self, id: GameId, saved: SavedGame) {
        if !self.games.contains_key(&id) {
            self.add(id, self.disk.folder().new_path(&saved), None);
            self.open_is_saved &= self.open != Some(Some(id));
            self.edits.extend(Attempt::of(&saved).map(Edit::AddAttempt));
        }
        if let Some(entry) = self.games.get_mut(&id).filter(|entry| !entry.gone) {
            entry.unsaved = Some(Arc::new(saved));
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        // The rules in the settings are older than any edit, even one from an earlier run.
        let is_oldest = matches!(edit, Edit::MoveFromSettings(_));
        self.edits.insert(if is_oldest { 0 } else { self.edits.len() }, edit);
    }

    /// With the edits that still wait for the disk.
    pub(super) fn read_record<Entry: RecordEntry>(&self) -> (Vec<Entry>, Option<LoadError>) {
        let (mut entries, problem) = match record_file::read(&self.disk) {
            Ok(entries) => (entries, None),
            Err(error) => (Vec::new(), Some(error)),
        };
        self.apply_edits(&mut entries);
        (entries, problem)
    }

    pub(super) fn record_modified<Entry: RecordEntry>(&self) -> io::Result<SystemTime> {
        self.disk.folder().file(Entry::FILE).metadata()?.modified()
    }

    /// Tries once, and changes nothing if it fails.
    pub(super) fn change_record<Entry: RecordEntry>(
        &self,
        change: impl Fn(&mut Vec<Entry>),
    ) -> Result<(), LoadError> {
        record_file::change(&self.disk, change)
    }

    /// Those of one record, in one step. They go on waiting if it fails.
    pub(super) fn write_edits<Entry: RecordEntry>(&mut self) -> Result<(), LoadError> {
        let is_due = |edit: &Edit| edit.file() == Entry::FILE;
        if !self.edits.iter().any(is_due) {
            return Ok(());
        }
        self.change_record(|entries: &mut Vec<Entry>| self.apply_edits(entries))?;
        for edit in self.edits.extract_if(.., |edit| is_due(edit)) {
            if matches!(edit, Edit::MoveFromSettings(_)) {
                self.notices.push(Notice::RulesMoved);
            }
        }
        Ok(())
    }

    fn apply_edits<Entry: RecordEntry>(&self, entries: &mut Vec<Entry>) {
        for edit in &self.edits {
            Entry::apply(entries, edit);
        }
    }

    pub(super) fn has_edits(&self) -> bool {
        !self.edits.is_empty()
    }

    pub(super) fn set_open_game(&mut self, id: Option<GameId>) {
        self.open = Some(id);
        self.open_is_saved = false;
    }

    /// The file of the game that was open last, unless that has been deleted.
    pub(super) fn open_game(&self) -> Option<PathBuf> {
        let path = match self.open {
            Some(id) => self.path_of(id).map(Path::to_owned),
            None => self.disk.read_open_game(),
        };
        path.filter(|path| !self.deletions.contains_key(path))
    }

    /// The newest state of the game in `path`. The same game has the same id each time.
    pub(super) fn open(&mut self, path: &Path) -> Result<(GameId, SavedGame), LoadError> {
        if self.deletions.contains_key(path) {
            return Err(io::Error::from(io::ErrorKind::NotFound).into());
        }
        let own = self.id_at(path).map(|id| (id, &self.games[&id]));
        if let Some((id, Entry { unsaved: Some(saved), .. })) = own {
            return Ok((id, SavedGame::clone(saved)));
        }
        let bytes = self.disk.read(path)?;
        let saved = SavedGame::from_bytes(&bytes)?;
        let known = Some(hash(&bytes));
        match own {
            Some((id, entry)) if entry.known == known => return Ok((id, saved)),
            Some((id, _)) => self.give_new_file(id, &saved),
            None => {}
        }
        Ok((self.add(GameId::unused(), path.to_owned(), known), saved))
    }

    /// Those whose files' names begin with `prefix`.
    pub(super) fn list(&self, prefix: &str) -> Listing {
        let unsaved = self.games.values().filter_map(|entry| {
            entry.unsaved.as_ref().map(|saved| (entry.path.clone(), saved.clone()))
        });
        let is_deleted = |path: &Path| self.deletions.contains_key(path);
        Listing::of(self.disk.folder(), prefix, unsaved.collect(), is_deleted)
    }

    /// Hides the game. Its file stays until [`Self::end_undo`].
    pub(super) fn delete(&mut self, path: PathBuf, seen: SavedGame) {
        self.notices.extend(self.id_at(&path).map(Notice::Deleted));
        // Version 1.1.0 noted no attempts.
        self.edits.extend(Attempt::of(&seen).map(Edit::AddAttempt));
        self.deletions.insert(path, Deletion { seen, can_undo: true });
    }

    pub(super) fn undo_delete(&mut self, path: &Path) {
        self.deletions.remove(path);
    }

    /// Makes the deletion of `path` final, or without a path every deletion.
    pub(super) fn end_undo(&mut self, path: Option<&Path>) {
        for (deleted, deletion) in &mut self.deletions {
            deletion.can_undo &= path.is_some_and(|path| path != deleted);
        }
    }

    /// Whether quitting now would neither lose a move or house rules, nor bring a deleted game back.
    pub(super) fn is_settled(&self) -> bool {
        self.unsaved().is_empty()
            && !self.edits.iter().any(Edit::is_by_a_person)
            && self.deletions.values().all(|deletion| deletion.can_undo)
    }

    /// Tries everything that is due, and returns the worst failure.
    pub(super) fn write(&mut self) -> Option<Notice> {
        // Deletions go first, because they make room.
        let due = self.deletions.iter().filter(|(_, deletion)| !deletion.can_undo);
        let due: Vec<_> = due.map(|(path, _)| path.clone()).collect();
        let mut failure = None;
        for path in due {
            failure = self.remove(&path).err().map(Notice::CannotDelete).or(failure);
        }
        // Naming a file that is not there yet is harmless, but naming the previous game is not.
        let mut outcome = self.write_open_game();
        for (id, saved) in self.unsaved() {
            outcome = self.write_game(id, &saved).and(outcome);
        }
        // Again, because the open game may have been given a new file.
        outcome = outcome.and_then(|()| self.write_open_game());
        if let Err(error) = self.write_edits::<Attempt>() {
            log::debug!("cannot note an attempt: {error}");
        }
        if let Err(error) = self.write_edits::<KeptRules>()
            && self.edits.iter().any(Edit::is_by_a_person)
        {
            failure = Some(Notice::CannotSaveRules(error));
        }
        self.remove_spare_files();
        outcome.err().map(Notice::CannotSave).or(failure)
    }

    /// As soon as their content is on the disk, or it could overwrite a later change.
    fn remove_spare_files(&mut self) {
        let are_games_saved = self.unsaved().is_empty();
        let are_rules_saved = !self.edits.iter().any(Edit::is_by_a_person);
        let is_done = |file: &mut SpareFile| {
            if file.holds_a_game { are_games_saved } else { are_rules_saved }
        };
        self.rescued.extract_if(.., is_done).for_each(SpareFile::remove);
    }

    fn add(&mut self, id: GameId, path: PathBuf, known: Option<u64>) -> GameId {
        self.games.insert(id, Entry { path, known, unsaved: None, gone: false });
        id
    }

    fn id_at(&self, path: &Path) -> Option<GameId> {
        self.games.iter().find(|(_, entry)| entry.path == path && !entry.gone).map(|(id, _)| *id)
    }

    fn path_of(&self, id: Option<GameId>) -> Option<&Path> {
        self.games.get(&id?).filter(|entry| !entry.gone).map(|entry| entry.path.as_path())
    }

    fn entry(&mut self, id: GameId) -> &mut Entry {
        self.games.get_mut(&id).expect("no entry is ever removed")
    }

    fn unsaved(&self) -> Vec<(GameId, Arc<SavedGame>)> {
        let wanted = self.games.iter().filter(|(_, game)| !self.deletions.contains_key(&game.path));
        wanted.filter_map(|(id, entry)| Some((*id, entry.unsaved.clone()?))).collect()
    }

    /// Leaves the game's old file to whoever has changed it. `saved` dates the new one.
    fn give_new_file(&mut self, id: GameId, saved: &SavedGame) {
        let path = self.disk.folder().new_path(saved);
        let entry = self.entry(id);
        entry.path = path;
        entry.known = None;
        self.open_is_saved &= self.open != Some(Some(id));
    }

    fn write_open_game(&mut self) -> io::Result<()> {
        if !self.open_is_saved {
            self.disk.write_open_game(self.path_of(self.open.flatten()))?;
            self.open_is_saved = true;
        }
        Ok(())
    }

    fn write_game(&mut self, id: GameId, saved: &SavedGame) -> io::Result<()> {
        let content = saved.to_json().into_bytes();
        loop {
            let Entry { path, known, .. } = &self.games[&id];
            let is_ours = |bytes: &[u8]| Some(hash(bytes)) == *known;
            if self.disk.write(path, &content, &|found| may_go(found, is_ours))? {
                break;
            }
            log::warn!("something else has changed {}", path.display());
            self.give_new_file(id, saved);
            self.notices.push(Notice::Split(id));
        }
        let entry = self.entry(id);
        entry.unsaved = None;
        entry.known = Some(hash(&content));
        Ok(())
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        let id = self.id_at(path);
        let seen = &self.deletions[path].seen;
        let is_what_was_deleted = |bytes: &[u8]| {
            id.is_some_and(|id| self.games[&id].known == Some(hash(bytes)))
                || SavedGame::from_bytes(bytes).is_ok_and(|found| found == *seen)
        };
        if !self.disk.remove(path, &|found| may_go(found, is_what_was_deleted))? {
            log::warn!("something else has changed {}, so it stays", path.display());
            self.notices.push(Notice::NotDeleted);
        }
        self.deletions.remove(path);
        if let Some(id) = id {
            let entry = self.entry(id);
            entry.unsaved = None;
            entry.gone = true;
        }
        Ok(())
    }
}

/// Whether what was `found` at a path may be replaced or removed. What cannot be read may not.
fn may_go(
    found: Result<Vec<u8>, LoadError>,
    is_expected: impl Fn(&[u8]) -> bool,
) -> io::Result<bool> {
    match found {
        Ok(bytes) => Ok(is_expected(&bytes)),
        Err(LoadError::Unreadable(error)) if error.kind() == io::ErrorKind::NotFound => Ok(true),
        Err(LoadError::Unreadable(error)) => Err(error),
        Err(_) => Ok(false),
    }
}
