//! The files of the games folder, as they have been read.

use std::{
    cmp::Reverse,
    collections::HashMap,
    path::Path,
    sync::{Arc, OnceLock},
};

use glib::{BoxedAnyObject, prelude::*};

use crate::{
    rules::{Game, MAX_PLAYERS, RuleSet},
    store::{ListedGame, LoadError, Renames, SavedGame, statistics},
    strategy::Assessment,
};

/// A file in the folder of games.
#[derive(Debug)]
pub(crate) struct StoredGame {
    file: ListedGame,
    /// Under its players' names of today.
    pub(crate) saved: Result<SavedGame, LoadError>,
    /// As the file has it, if any of those names is new.
    original: Option<Box<SavedGame>>,
    /// By seat. A review costs more than reading the file, so it is made once and on demand.
    pub(super) assessments: [OnceLock<Arc<Assessment>>; MAX_PLAYERS],
}

impl StoredGame {
    fn new(file: ListedGame, read: Result<SavedGame, LoadError>, renames: &Renames) -> Arc<Self> {
        let (saved, original) = match read.as_ref().ok().and_then(|saved| renames.apply(saved)) {
            Some(renamed) => (Ok(renamed), read.ok().map(Box::new)),
            None => (read, None),
        };
        Arc::new(Self { saved, file, original, assessments: Default::default() })
    }

    fn load(file: ListedGame, renames: &Renames) -> Arc<Self> {
        let saved = file
            .load()
            .inspect_err(|error| log::warn!("cannot open {}: {error}", file.path.display()));
        Self::new(file, saved, renames)
    }

    /// The same object, unless its names change.
    fn renamed(self: &Arc<Self>, renames: &Renames) -> Arc<Self> {
        match self.as_in_file() {
            Some(saved) if self.original.is_some() || renames.apply(saved).is_some() => {
                Self::new(self.file.clone(), Ok(saved.clone()), renames)
            }
            _ => self.clone(),
        }
    }

    pub(super) fn as_in_file(&self) -> Option<&SavedGame> {
        self.original.as_deref().or(self.saved.as_ref().ok())
    }

    /// The game in an item of the library's list.
    pub(crate) fn from_item(item: &glib::Object) -> Option<Arc<Self>> {
        Some(item.downcast_ref::<BoxedAnyObject>()?.borrow::<Arc<Self>>().clone())
    }

    pub(crate) fn path(&self) -> &Path {
        &self.file.path
    }
}

/// All files at one moment. Cheap to hand to another thread.
#[derive(Clone, Debug, Default)]
pub(crate) struct StoredGames {
    /// Newest first.
    pub(super) files: Arc<Vec<Arc<StoredGame>>>,
    pub(super) renames: Arc<Renames>,
}

impl StoredGames {
    /// Those that could be read.
    pub(super) fn games(&self) -> impl DoubleEndedIterator<Item = &SavedGame> {
        self.with_paths().map(|(_, saved)| saved)
    }

    pub(super) fn with_paths(&self) -> impl DoubleEndedIterator<Item = (&Path, &SavedGame)> {
        self.files.iter().filter_map(|stored| Some((stored.path(), stored.saved.as_ref().ok()?)))
    }

    pub(super) fn daily(&self) -> Self {
        let is_daily = |stored: &&Arc<StoredGame>| {
            stored.saved.as_ref().is_ok_and(|saved| saved.daily.is_some())
        };
        Self {
            files: Arc::new(self.files.iter().filter(is_daily).cloned().collect()),
            ..self.clone()
        }
    }

    pub(super) fn latest_finished(&self) -> Option<&Game> {
        self.games().map(|saved| &saved.game).find(|game| game.is_over())
    }

    /// The rule sets to choose from, and that of the latest finished game. Not for the main thread.
    pub(in crate::model) fn rule_sets(&self) -> (Vec<&'static RuleSet>, &'static RuleSet) {
        let latest = self.latest_finished().map_or(RuleSet::standard(), Game::rules);
        (statistics::rule_sets(self.games()), latest)
    }

    /// Reads those of `files` that are new or have changed.
    pub(in crate::model) fn updated(
        &self,
        files: impl IntoIterator<Item = ListedGame>,
        renames: Arc<Renames>,
    ) -> Self {
        let readable = self
            .files
            .iter()
            .filter(|stored| !matches!(stored.saved, Err(LoadError::Unreadable(_))));
        let known: HashMap<_, _> = readable.map(|stored| (stored.path(), stored)).collect();
        let has_same_names = renames == self.renames;
        let reuse_or_load = |file: ListedGame| match known.get(file.path.as_path()) {
            Some(stored) if stored.file == file && has_same_names => Arc::clone(stored),
            Some(stored) if stored.file == file => stored.renamed(&renames),
            _ => StoredGame::load(file, &renames),
        };
        let mut games: Vec<_> = files.into_iter().map(reuse_or_load).collect();
        games.sort_by_key(|stored| {
            Reverse(stored.saved.as_ref().map_or(stored.file.modified, |saved| saved.updated))
        });
        Self { files: Arc::new(games), renames }
    }
}
