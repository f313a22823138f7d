//! The store with its thread, on a real folder.

use std::{
    fs,
    fs::File,
    os::unix::fs::PermissionsExt,
    path::PathBuf,
    sync::{mpsc, mpsc::Receiver},
};

use tempfile::TempDir;

use crate::{
    rules::{DiceSource, Game, Move, Player, RuleSet, Setup},
    store::{Folder, GameId, Notice, SavedGame, Store},
};

/// A game that has been saved after its first roll.
struct Played {
    home: TempDir,
    store: Store,
    notices: Receiver<Notice>,
    id: GameId,
    path: PathBuf,
    saved: SavedGame,
}

impl Played {
    fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let (report, notices) = mpsc::channel();
        let folder = Folder::new(home.path().join("share/fivefold"));
        let store = Store::start(folder, move |notice| drop(report.send(notice)));
        let setup = Setup::new(RuleSet::standard(), vec![Player::person("Ada")]).unwrap();
        let id = GameId::unused();
        let saved = SavedGame::new(Game::new(setup, 1));
        store.set_open_game(Some(id));
        let mut played = Self { home, store, notices, id, path: PathBuf::new(), saved };
        played.roll();
        played.path = played.store.open_game().unwrap();
        played
    }

    fn roll(&mut self) {
        self.saved.game.play(self.saved.game.seat(), Move::Roll).unwrap();
        self.store.save(self.id, self.saved.clone());
        assert!(self.store.flush());
    }

    fn folder(&self) -> Folder {
        Folder::new(self.home.path().join("share/fivefold"))
    }
}

#[test]
fn a_file_that_has_changed_in_any_way_is_left_alone() {
    let finished = include_str!("../../../tests/data/format-1/simple.json");
    for content in [finished, "{\"format\": 2}", "{\"format\": 1, ", ""] {
        let mut played = Played::new();
        fs::write(&played.path, content).unwrap();
        played.roll();
        assert_eq!(fs::read_to_string(&played.path).unwrap(), content);
        assert_eq!(SavedGame::load(&played.folder().open_game().unwrap()).unwrap(), played.saved);
        played.roll();
        assert!(matches!(played.notices.try_iter().collect::<Vec<_>>()[..], [Notice::Split(_)]));
        assert_eq!(played.store.list(String::new()).games.len(), 2);
    }
}

#[test]
fn a_file_that_has_gone_is_written_again_without_a_word() {
    let mut played = Played::new();
    fs::remove_dir_all(played.folder().games()).unwrap();
    played.roll();
    assert_eq!(SavedGame::load(&played.path).unwrap(), played.saved);
    assert_eq!(played.notices.try_iter().count(), 0);
}

#[test]
fn a_deleted_game_s_file_goes_only_when_its_undo_does() {
    let mut played = Played::new();
    let delete = || played.store.delete(played.path.clone(), played.saved.clone());
    let deletion = delete();
    assert!(played.store.flush() && played.path.exists());
    assert_eq!((played.store.list(String::new()).games.len(), played.store.open_game()), (0, None));
    deletion.undo();
    assert!(played.store.flush() && played.store.list(String::new()).games.len() == 1);
    drop(delete());
    assert!(played.store.flush());
    played.roll();
    assert_eq!(fs::read_dir(played.folder().games()).unwrap().count(), 0);
}

#[test]
fn a_file_that_changes_after_it_was_deleted_stays() {
    let played = Played::new();
    let deletion = played.store.delete(played.path.clone(), played.saved.clone());
    fs::write(&played.path, "{\"format\": 2}").unwrap();
    drop(deletion);
    assert!(played.store.flush() && played.path.exists());
    assert!(matches!(played.notices.try_iter().last(), Some(Notice::NotDeleted)));
}

#[test]
fn every_folder_that_is_made_is_private() {
    let played = Played::new();
    for folder in played.path.ancestors().skip(1).take(3) {
        assert_eq!(fs::metadata(folder).unwrap().permissions().mode() & 0o777, 0o700);
    }
}

#[test]
fn the_next_start_removes_what_a_killed_write_has_left_and_nothing_else() {
    let played = Played::new();
    let games = played.folder().games();
    let left = [games.join(".tmpAb3xYz"), games.with_file_name(".tmp000000")];
    let others = [games.join(".tmp-notes"), games.join(".tmpAb3xYz.json"), played.path.clone()];
    for path in left.iter().chain(&others) {
        File::options().create(true).append(true).open(path).unwrap();
    }
    assert!(Store::start(played.folder(), drop).flush());
    assert!(!left.iter().any(|path| path.exists()) && others.iter().all(|path| path.exists()));
}

#[test]
fn only_a_game_on_chosen_dice_says_so() {
    let mut saved = Played::new().saved;
    assert!(!saved.to_json().contains("chosen_dice"));
    let setup = saved.game.setup().clone().with_dice(DiceSource::Chosen).unwrap();
    saved.game = Game::new(setup, 1);
    let text = saved.to_json();
    assert!(text.contains("\"chosen_dice\": true,"));
    assert_eq!(SavedGame::from_bytes(text.as_bytes()).unwrap(), saved);
}

#[test]
fn saving_resumes_by_itself_once_it_can() {
    let mut played = Played::new();
    let games = played.folder().games();
    fs::remove_dir_all(&games).unwrap();
    fs::write(&games, "in the way").unwrap();
    for _ in 0..2 {
        played.saved.game.play(played.saved.game.seat(), Move::Roll).unwrap();
        played.store.save(played.id, played.saved.clone());
        assert!(!played.store.flush());
    }
    fs::remove_file(games).unwrap();
    let notices: Vec<_> = played.notices.iter().take(2).collect();
    assert!(matches!(notices[..], [Notice::CannotSave(_), Notice::Recovered]));
    assert_eq!(SavedGame::load(&played.path).unwrap(), played.saved);
}
