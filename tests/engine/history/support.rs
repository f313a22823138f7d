use std::{fs, path::PathBuf};

use fivefold::{
    history::{History, StoredGames, looks::Looks},
    rules::{Game, Move, Player, RuleSet, Setup},
    store::{Folder, SavedGame, Store},
};
use tempfile::TempDir;

/// A data folder with a history of its own.
pub(super) struct Home {
    folder: TempDir,
    pub(super) history: History,
}

impl Home {
    pub(super) fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("games")).unwrap();
        let history = History::new(Store::start(Folder::new(folder.path()), |_| ()));
        Self { folder, history }
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join("games").join(format!("{name}.json"))
    }

    pub(super) fn put(&self, name: &str, saved: &SavedGame) {
        fs::write(self.path(name), saved.to_json()).unwrap();
    }

    pub(super) fn games(&self) -> StoredGames {
        self.history.files().read_all()
    }
}

pub(super) fn stored(games: &[SavedGame]) -> StoredGames {
    let home = Home::new();
    for (number, saved) in games.iter().enumerate() {
        home.put(&number.to_string(), saved);
    }
    home.games()
}

/// Each first roll goes in the next box.
pub(super) fn finished(players: &[Player], seed: u64) -> SavedGame {
    let mut game =
        Game::new(Setup::new(RuleSet::standard(), Looks::default().dress(players)).unwrap(), seed);
    while !game.is_over() {
        game.play(game.seat(), Move::Roll).unwrap();
        game.play(game.seat(), Move::Score(game.rules().boxes()[game.round()].category())).unwrap();
    }
    SavedGame::new(game)
}

/// The first player's.
pub(super) fn total(saved: &SavedGame) -> u16 {
    saved.game.sheet(saved.game.seat()).total()
}

/// The game as it stood after so many turns and one roll.
pub(super) fn cut(saved: &SavedGame, turns: usize) -> SavedGame {
    let seats: Vec<_> = saved.game.setup().seats().collect();
    let game = saved.game.after_rolls(seats[turns % seats.len()], turns / seats.len(), 1).unwrap();
    SavedGame { game, ..saved.clone() }
}
