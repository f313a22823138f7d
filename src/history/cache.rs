//! The one cache of game files. A file is read when it is first needed, and again only if it changes.

use std::{
    collections::HashMap,
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

use jiff::{civil::Date, tz::Offset};
use rayon::prelude::*;

use super::{
    identity::Identity,
    looks::Looks,
    past_game::{FileContent, PastGame, Seating, Standing},
    renames::Renames,
    stored_games::{DailyStart, StoredGame, StoredGames},
};
use crate::{
    rules::{Daily, Setup},
    store::{Attempt, ListedGame, Listing, LoadError, RecordEntry, Store, daily_prefix},
};

/// The solvers use the same threads, and get their turn between two such batches.
const FILES_AT_A_TIME: usize = 128;

/// Where a day begins first.
const EARLIEST_ZONE: Offset = Offset::constant(14);

type Seatings = Mutex<HashMap<Setup, Arc<Seating>>>;

#[derive(Debug)]
struct CachedFile {
    listed: ListedGame,
    content: OnceLock<Result<Arc<FileContent>, Arc<LoadError>>>,
}

impl CachedFile {
    /// A file that the system would not let us read is tried again.
    fn is_current(&self, listed: &ListedGame) -> bool {
        let error = self.content.get().and_then(|content| content.as_ref().err());
        let was_refused = error.is_some_and(|error| matches!(**error, LoadError::Unreadable(_)));
        self.listed == *listed && !was_refused
    }

    fn read(&self, seatings: &Seatings) -> StoredGame {
        let path = self.listed.path.clone();
        match self.content.get_or_init(|| self.load(seatings)).clone() {
            Ok(content) => StoredGame::Readable(PastGame {
                path,
                seating: content.seating.clone(),
                content,
                standing: Standing::Original,
            }),
            Err(error) => StoredGame::Unreadable { path, modified: self.listed.modified, error },
        }
    }

    fn load(&self, seatings: &Seatings) -> Result<Arc<FileContent>, Arc<LoadError>> {
        let saved = self.listed.load().inspect_err(|error| {
            log::warn!("cannot open {}: {error}", self.listed.path.display());
        })?;
        let mut seatings = lock(seatings);
        let seating = seatings.entry(saved.game.setup().clone());
        let seating = seating.or_insert_with_key(|setup| Seating::new(setup.clone())).clone();
        drop(seatings);
        Ok(Arc::new(FileContent::new(&saved, seating)))
    }
}

/// All clones share the cache. Only [`History::store`] and [`History::set_looks`] are for the main thread.
#[derive(Clone, Debug)]
pub struct History {
    store: Store,
    files: Arc<Mutex<HashMap<Arc<Path>, Arc<CachedFile>>>>,
    seatings: Arc<Seatings>,
    looks: Arc<Mutex<Looks>>,
}

impl History {
    pub fn new(store: Store) -> Self {
        Self { store, files: Arc::default(), seatings: Arc::default(), looks: Arc::default() }
    }

    /// Past games show their people as they look today.
    pub fn set_looks(&self, looks: Looks) {
        *lock(&self.looks) = looks;
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn renames(&self) -> Renames {
        Renames::new(self.store.read_record().0)
    }

    pub fn files(&self) -> Files {
        let mut known = lock(&self.files);
        let files = self.look_up(self.store.list(String::new()), &mut known);
        // Those that have gone are forgotten.
        if known.len() > files.all.len() {
            *known =
                files.all.iter().map(|file| (file.listed.path.clone(), file.clone())).collect();
        }
        files
    }

    /// Everybody's daily games of one day.
    fn files_of_day(&self, daily: Daily) -> Files {
        let mut known = lock(&self.files);
        self.look_up(self.store.list(daily_prefix(daily)), &mut known)
    }

    pub fn daily_start(&self, person: &Identity, daily: Daily) -> DailyStart {
        let files = self.files_of_day(daily);
        let start = files.read_all().daily_start(person, daily.day);
        let unreadable =
            files.attempts_problem.and_then(|error| self.unreadable_attempts(daily.day, error));
        match (start, unreadable) {
            (DailyStart::First, Some(file)) => DailyStart::Unreadable(file),
            (start, _) => start,
        }
    }

    /// The unreadable record of attempts, if it is new enough to hold one of `day`.
    fn unreadable_attempts(&self, day: Date, error: LoadError) -> Option<StoredGame> {
        let modified = self.store.record_modified::<Attempt>().ok()?;
        let latest_day = EARLIEST_ZONE.to_datetime(modified.try_into().ok()?).date();
        let path = Path::new(Attempt::FILE).into();
        (day <= latest_day).then(|| StoredGame::Unreadable { path, modified, error: error.into() })
    }

    /// The file of the game that was open last, or a copy of it that has got further.
    pub fn open_game(&self) -> Option<PathBuf> {
        let path = self.store.open_game()?;
        // A sync tool names its copies after the file.
        let listing = self.store.list(path.file_stem()?.to_string_lossy().into_owned());
        if listing.games.len() < 2 {
            return Some(path);
        }
        let files = self.look_up(listing, &mut lock(&self.files));
        let games = files.read_all();
        let stands_for_it = |game: &&PastGame| games.files_of(game).any(|file| *file.path == *path);
        let furthest = games.lines().iter().filter_map(|line| line.game().ok()).find(stands_for_it);
        Some(furthest.map_or_else(|| path.clone(), |game| game.path.to_path_buf()))
    }

    fn look_up(&self, listing: Listing, known: &mut HashMap<Arc<Path>, Arc<CachedFile>>) -> Files {
        let cached = |listed: ListedGame| match known.get(&listed.path) {
            Some(file) if file.is_current(&listed) => file.clone(),
            _ => {
                let file = Arc::new(CachedFile { listed, content: OnceLock::new() });
                known.insert(file.listed.path.clone(), file.clone());
                file
            }
        };
        let (renames, names_problem) = self.store.read_record();
        let (attempts, attempts_problem) = self.store.read_record();
        Files {
            all: listing.games.into_iter().map(cached).collect(),
            seatings: self.seatings.clone(),
            renames: Arc::new(Renames::new(renames)),
            attempts,
            attempts_problem,
            looks: lock(&self.looks).clone(),
            folder_problem: listing.problem,
            names_problem,
        }
    }
}

/// The files at one moment, read or not.
pub struct Files {
    /// Last changed first.
    all: Vec<Arc<CachedFile>>,
    seatings: Arc<Seatings>,
    renames: Arc<Renames>,
    attempts: Vec<Attempt>,
    attempts_problem: Option<LoadError>,
    looks: Looks,
    pub folder_problem: Option<io::Error>,
    /// Why the record of renames cannot be read.
    pub names_problem: Option<LoadError>,
}

impl Files {
    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn read_all(&self) -> StoredGames {
        self.read_latest(self.count())
    }

    pub fn read_latest(&self, count: usize) -> StoredGames {
        let files = &self.all[..count.min(self.count())];
        let unread: Vec<_> = files.iter().filter(|file| file.content.get().is_none()).collect();
        // A few files are read on this thread, since a solver may be keeping the pool busy.
        if unread.len() > FILES_AT_A_TIME {
            for batch in unread.chunks(FILES_AT_A_TIME) {
                batch.par_iter().for_each(|file| drop(file.read(&self.seatings)));
            }
        }
        let read = files.iter().map(|file| file.read(&self.seatings)).collect();
        log::debug!("{} game files read, of {}", unread.len(), files.len());
        StoredGames::new(read, self.renames.clone(), &self.attempts, &self.looks)
    }
}

fn lock<Value>(mutex: &Mutex<Value>) -> MutexGuard<'_, Value> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
