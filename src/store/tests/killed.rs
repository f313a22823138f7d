//! A real process that is killed while it writes.

use std::{
    env,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    random_move::random_move,
    rules::{Game, Move, Player, RuleSet, Setup},
    store::{Folder, GameId, SavedGame, Store},
};

const VICTIM: &str = "FIVEFOLD_TEST_VICTIM";

/// Saves move after move until it is killed, and prints how many are on disk for certain.
fn save_for_ever(folder: Folder) -> ! {
    let store = Store::start(folder, drop);
    let setup = Setup::new(RuleSet::standard(), vec![Player::person("Ada"); 6]).unwrap();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    loop {
        let id = GameId::unused();
        let mut saved = SavedGame::new(Game::new(setup.clone(), 1));
        store.save(id, saved.clone());
        store.flush();
        store.set_open_game(Some(id));
        let path = store.open_game().unwrap();
        while !saved.game.is_over() {
            let wanted = random_move(&saved.game, &mut random);
            // Without Undo the file only grows, so that a lost move would show.
            if wanted != Move::Undo && saved.game.play(saved.game.seat(), wanted).is_ok() {
                store.save(id, saved.clone());
                assert!(store.flush());
                println!("saved {} {}", saved.game.record().moves().len(), path.display());
            }
        }
    }
}

#[test]
fn being_killed_at_any_instant_leaves_a_whole_game() {
    if let Some(folder) = env::var_os(VICTIM) {
        save_for_ever(Folder::new(folder));
    }
    let mut random = ChaCha8Rng::seed_from_u64(200);
    for _ in 0..200 {
        let home = tempfile::tempdir().unwrap();
        let mut victim = Command::new(env::current_exe().unwrap());
        victim.args(["being_killed_at_any_instant", "--nocapture"]).env(VICTIM, home.path());
        let mut victim = victim.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut reports = lines.filter_map(|line| Some(line.split_once("saved ")?.1.to_owned()));
        let first = reports.next().unwrap();
        thread::sleep(Duration::from_micros(random.random_range(0..15_000)));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let last = reports.last().unwrap_or(first);
        let (certain, path) = last.split_once(' ').unwrap();
        let found = SavedGame::load(Path::new(path)).unwrap().game.record().moves().len();
        assert!((0..=1).contains(&(found - certain.parse::<usize>().unwrap())));
        SavedGame::load(&Folder::new(home.path()).open_game().unwrap()).unwrap();
    }
}
