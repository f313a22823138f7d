//! The games of the folder at one moment, each once and under today's names.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    path::Path,
    sync::Arc,
    time::SystemTime,
};

use jiff::civil::Date;

use super::{
    Attempts, counting,
    counting::{FirstStarts, Replaced},
    identity::Identity,
    looks::Looks,
    past_game::{PastGame, Seating, Standing},
    renames::Renames,
};
use crate::store::{Attempt, LoadError};

/// One line in the list of games.
#[derive(Clone, Debug)]
pub enum StoredGame {
    Readable(PastGame),
    Unreadable { path: Arc<Path>, modified: SystemTime, error: Arc<LoadError> },
}

impl PartialEq for StoredGame {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Readable(one), Self::Readable(other)) => one == other,
            (Self::Unreadable { error, .. }, Self::Unreadable { error: other_error, .. }) => {
                self.path() == other.path() && error.to_string() == other_error.to_string()
            }
            _ => false,
        }
    }
}

impl StoredGame {
    pub fn path(&self) -> &Path {
        match self {
            Self::Readable(PastGame { path, .. }) | Self::Unreadable { path, .. } => path,
        }
    }

    pub fn game(&self) -> Result<&PastGame, &LoadError> {
        match self {
            Self::Readable(game) => Ok(game),
            Self::Unreadable { error, .. } => Err(error),
        }
    }

    fn updated(&self) -> SystemTime {
        match self {
            Self::Readable(game) => game.updated(),
            Self::Unreadable { modified, .. } => *modified,
        }
    }
}

/// What it means for a person to play the game of a day.
#[derive(Debug, PartialEq)]
pub enum DailyStart {
    First,
    /// They have begun it, in this file.
    Resume(Arc<Path>),
    /// They have seen its dice, and that game is gone.
    Replay,
    /// Their first attempt may be in this file, which cannot be read.
    Unreadable(StoredGame),
}

/// Cheap to clone, and to hand to another thread.
#[derive(Clone, Debug, Default)]
pub struct StoredGames {
    /// Newest first.
    lines: Arc<Vec<StoredGame>>,
    replaced: Arc<Replaced>,
    first_starts: Arc<FirstStarts>,
    pub renames: Arc<Renames>,
}

impl StoredGames {
    /// `files` have the names that they were stored with.
    pub(super) fn new(
        files: Vec<StoredGame>,
        renames: Arc<Renames>,
        noted: &[Attempt],
        looks: &Looks,
    ) -> Self {
        let mut games = Vec::with_capacity(files.len());
        let mut lines = Vec::new();
        for file in files {
            match file {
                StoredGame::Readable(game) => games.push(game),
                unreadable => lines.push(unreadable),
            }
        }
        let (mut games, replaced) = counting::resolve_copies(games);
        show_as_today(&mut games, &renames, looks);
        let first_starts = counting::mark_replays(&mut games, noted, &renames);
        lines.extend(games.into_iter().map(StoredGame::Readable));
        lines.sort_by_key(|line| Reverse(line.updated()));
        Self {
            lines: Arc::new(lines),
            replaced: Arc::new(replaced),
            first_starts: Arc::new(first_starts),
            renames,
        }
    }

    /// Newest first.
    pub fn lines(&self) -> &[StoredGame] {
        &self.lines
    }

    pub fn find(&self, path: &Path) -> Option<&StoredGame> {
        self.lines.iter().find(|line| line.path() == path)
    }

    /// Those that count, newest first: of the copies of a game, only one.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &PastGame> {
        let readable = self.lines.iter().filter_map(|line| line.game().ok());
        readable.filter(|game| game.standing != Standing::Copy)
    }

    /// The game, and the copies that it stands for in the list.
    pub fn files_of<'a>(&'a self, game: &'a PastGame) -> impl Iterator<Item = &'a PastGame> {
        self.replaced.get(&game.path).into_iter().flatten().chain([game])
    }

    pub fn latest_finished(&self) -> Option<&PastGame> {
        self.games().find(|game| game.is_over())
    }

    /// These must be the files of that day alone.
    pub(super) fn daily_start(&self, person: &Identity, day: Date) -> DailyStart {
        if let Some(game) = Attempts::of(self.games(), person).0.get(&day) {
            return DailyStart::Resume(game.path.clone());
        }
        let has_begun = self.first_starts.contains_key(&(person.clone(), day));
        let unreadable: Vec<_> = self.lines.iter().filter(|line| line.game().is_err()).collect();
        // As many of them as others have lost may be theirs.
        let present: HashSet<_> = self.games().filter_map(counting::person_and_day).collect();
        let lost = self.first_starts.keys().filter(|key| key.1 == day && !present.contains(key));
        match unreadable.first() {
            Some(file) if has_begun || unreadable.len() > lost.count() => {
                DailyStart::Unreadable(StoredGame::clone(file))
            }
            _ if has_begun => DailyStart::Replay,
            _ => DailyStart::First,
        }
    }
}

/// Gives the players the names and the looks that they have now.
fn show_as_today(games: &mut [PastGame], renames: &Renames, looks: &Looks) {
    let mut known = HashMap::new();
    for game in games {
        let key = (Arc::as_ptr(&game.content.seating), renames.count_since(game.started()));
        let today = || {
            let renamed = renames.setup_today(game.setup(), game.started());
            Seating::new(looks.dress_setup(renamed.as_ref().unwrap_or(game.setup())))
        };
        game.seating = known.entry(key).or_insert_with(today).clone();
    }
}
