//! What the store knows that the disk may not: newer states, deletions and the open game.

use std::{
    collections::BTreeMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use super::{Folder, LoadError, SavedGame, disk::Disk, listing::Listing};

/// A game, for as long as the program runs. Its file may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameId(u64);

impl GameId {
    pub(crate) fn unused() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// What the store has to tell.
#[derive(Debug)]
pub(crate) enum Notice {
    /// Saving has started to fail. It is tried again.
    CannotSave(io::Error),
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
}

/// What a game's file held when the store last read or wrote it.
#[derive(Clone, Copy, PartialEq)]
enum Known {
    Nothing,
    Hash(u64),
    /// A program has named the file, and wants it replaced whatever it holds.
    Anything,
}

impl Known {
    fn content(bytes: &[u8]) -> Self {
        Self::Hash(BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes))
    }
}

struct Entry {
    path: PathBuf,
    known: Known,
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
    notices: Vec<Notice>,
}

impl<D: Disk> Ledger<D> {
    pub(super) fn new(disk: D) -> Self {
        let (games, deletions, notices) = Default::default();
        Self { disk, games, deletions, open: None, open_is_saved: true, notices }
    }

    pub(super) fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// A game gets its file with its first save.
    pub(super) fn save(&mut self, id: GameId, saved: SavedGame) {
        if !self.games.contains_key(&id) {
            self.add(id, self.disk.folder().new_path(&saved), Known::Nothing);
            self.open_is_saved &= self.open != Some(Some(id));
        }
        if let Some(entry) = self.games.get_mut(&id).filter(|entry| !entry.gone) {
            entry.unsaved = Some(Arc::new(saved));
        }
    }

    /// The game in `path`, whose saves will replace whatever is there.
    pub(super) fn claim(&mut self, path: PathBuf) -> GameId {
        self.id_at(&path).unwrap_or_else(|| self.add(GameId::unused(), path, Known::Anything))
    }

    pub(super) fn set_open_game(&mut self, id: Option<GameId>) {
        (self.open, self.open_is_saved) = (Some(id), false);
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
        let (saved, known) = (SavedGame::from_bytes(&bytes)?, Known::content(&bytes));
        match own {
            Some((id, entry)) if entry.known == known => return Ok((id, saved)),
            Some((id, _)) => self.give_new_file(id, &saved),
            None => {}
        }
        Ok((self.add(GameId::unused(), path.to_owned(), known), saved))
    }

    pub(super) fn folder(&self) -> &Folder {
        self.disk.folder()
    }

    /// Those whose files' names begin with `prefix`.
    pub(super) fn list(&self, prefix: &str) -> Listing {
        let unsaved = self.games.values().filter_map(|entry| {
            entry.unsaved.as_ref().map(|saved| (entry.path.clone(), saved.clone()))
        });
        let is_deleted = |path: &Path| self.deletions.contains_key(path);
        Listing::of(self.folder(), prefix, unsaved.collect(), is_deleted)
    }

    /// Hides the game. Its file stays until [`Self::end_undo`].
    pub(super) fn delete(&mut self, path: PathBuf, seen: SavedGame) {
        self.notices.extend(self.id_at(&path).map(Notice::Deleted));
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

    /// Whether quitting now would neither lose a move nor bring a deleted game back.
    pub(super) fn is_settled(&self) -> bool {
        self.unsaved().is_empty() && self.deletions.values().all(|deletion| deletion.can_undo)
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
        outcome.err().map(Notice::CannotSave).or(failure)
    }

    fn add(&mut self, id: GameId, path: PathBuf, known: Known) -> GameId {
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
        (entry.path, entry.known) = (path, Known::Nothing);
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
            let is_ours = |bytes: &[u8]| Known::content(bytes) == *known;
            let guard =
                |found| if *known == Known::Anything { Ok(true) } else { may_go(found, is_ours) };
            if self.disk.write(path, &content, &guard)? {
                break;
            }
            log::warn!("something else has changed {}", path.display());
            self.give_new_file(id, saved);
            self.notices.push(Notice::Split(id));
        }
        let entry = self.entry(id);
        entry.unsaved = None;
        if entry.known != Known::Anything {
            entry.known = Known::content(&content);
        }
        Ok(())
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        let (id, seen) = (self.id_at(path), &self.deletions[path].seen);
        let is_what_was_deleted = |bytes: &[u8]| {
            id.is_some_and(|id| self.games[&id].known == Known::content(bytes))
                || SavedGame::from_bytes(bytes).is_ok_and(|found| found == *seen)
        };
        if !self.disk.remove(path, &|found| may_go(found, is_what_was_deleted))? {
            log::warn!("something else has changed {}, so it stays", path.display());
            self.notices.push(Notice::NotDeleted);
        }
        self.deletions.remove(path);
        if let Some(id) = id {
            let entry = self.entry(id);
            (entry.unsaved, entry.gone) = (None, true);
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
