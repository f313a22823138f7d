//! The files of the games folder, as they have been read.

use std::{
    cmp::Reverse,
    collections::HashMap,
    path::Path,
    sync::{Arc, OnceLock},
};

use glib::{BoxedAnyObject, prelude::*};
use rayon::prelude::*;

use crate::{
    rules::{Game, MAX_PLAYERS, RuleSet},
    store::{ListedGame, LoadError, SavedGame, identity::Identity, statistics},
    strategy::{Advisor, Solver},
};

/// A file in the folder of games.
#[derive(Debug)]
pub(crate) struct StoredGame {
    file: ListedGame,
    pub(crate) saved: Result<SavedGame, LoadError>,
    /// By seat. A review costs more than reading the file, so it is made once and on demand.
    points_lost: [OnceLock<f64>; MAX_PLAYERS],
}

impl StoredGame {
    fn load(file: ListedGame) -> Arc<Self> {
        let saved = file
            .load()
            .inspect_err(|error| log::warn!("cannot open {}: {error}", file.path.display()));
        Arc::new(Self { saved, file, points_lost: Default::default() })
    }

    /// The game in an item of the library's list.
    pub(crate) fn from_item(item: &glib::Object) -> Option<Arc<Self>> {
        Some(item.downcast_ref::<BoxedAnyObject>()?.borrow::<Arc<Self>>().clone())
    }

    pub(crate) fn path(&self) -> &Path {
        &self.file.path
    }
}

/// All files at one moment, newest first. Cheap to hand to another thread.
#[derive(Clone, Debug, Default)]
pub(crate) struct StoredGames(pub(super) Arc<Vec<Arc<StoredGame>>>);

impl StoredGames {
    /// Those that could be read.
    pub(super) fn games(&self) -> impl DoubleEndedIterator<Item = &SavedGame> {
        self.0.iter().filter_map(|stored| stored.saved.as_ref().ok())
    }

    pub(super) fn latest_finished(&self) -> Option<&Game> {
        self.games().map(|saved| &saved.game).find(|game| game.is_over())
    }

    /// The rule sets to choose from, and that of the latest finished game. Not for the main thread.
    pub(super) fn rule_sets(&self) -> (Vec<&'static RuleSet>, &'static RuleSet) {
        let latest = self.latest_finished().map_or(RuleSet::standard(), Game::rules);
        (statistics::rule_sets(self.games()), latest)
    }

    /// The points lost in each game that `player` finished, oldest first, but none with real dice.
    /// Not for the main thread.
    pub(super) fn points_lost(&self, rules: &'static RuleSet, player: &Identity) -> Vec<f64> {
        let games = self.0.iter().rev().filter_map(|stored| {
            let saved =
                stored.saved.as_ref().ok().filter(|saved| !saved.game.setup().has_real_dice())?;
            let seat = statistics::finished_seat(saved, rules, player)?;
            Some((&saved.game, seat, &stored.points_lost[seat.index()]))
        });
        let (games, advisor): (Vec<_>, _) = (games.collect(), Advisor::new(Solver::cached(rules)));
        if games
            .iter()
            .any(|(game, _, lost)| lost.get().is_none() && game.setup().players().len() > 1)
        {
            advisor.wins().prepare();
        }
        let games = games.into_par_iter();
        games
            .map(|(game, seat, lost)| *lost.get_or_init(|| advisor.points_lost(game, seat)))
            .collect()
    }

    /// Reads those of `files` that are new or have changed.
    pub(super) fn updated(&self, files: impl IntoIterator<Item = ListedGame>) -> Self {
        let readable =
            self.0.iter().filter(|stored| !matches!(stored.saved, Err(LoadError::Unreadable(_))));
        let known: HashMap<_, _> = readable.map(|stored| (stored.path(), stored)).collect();
        let reuse_or_load = |file: ListedGame| match known.get(file.path.as_path()) {
            Some(stored) if stored.file == file => Arc::clone(stored),
            _ => StoredGame::load(file),
        };
        let mut games: Vec<_> = files.into_iter().map(reuse_or_load).collect();
        games.sort_by_key(|stored| {
            Reverse(stored.saved.as_ref().map_or(stored.file.modified, |saved| saved.updated))
        });
        Self(Arc::new(games))
    }
}
