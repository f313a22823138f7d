//! Two copies of the game on one failing disk, against a model that knows nothing of files.
//!
//! In the model, every accepted move makes a version, and supersedes the version that it was made
//! on. In the end the disk must hold exactly the versions that are neither superseded nor deleted.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    time::{Duration, UNIX_EPOCH},
};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::failing_disk::{FailingDisk, Health, run_sequences};
use crate::{
    random_move::random_move,
    rules::{Game, Player, RuleSet, Setup},
    store::{GameId, Notice, SavedGame, ledger::Ledger},
};

const STEPS: usize = 120;

/// An index into [`Model::versions`]. A game carries it as its date.
type Version = usize;

#[derive(Default)]
struct Model {
    /// Each with the copy that made it.
    versions: Vec<(SavedGame, usize)>,
    /// Superseded, or deleted for good.
    ended: BTreeSet<Version>,
}

impl Model {
    fn version_of(&self, saved: &SavedGame) -> Version {
        let version = saved.updated.duration_since(UNIX_EPOCH).unwrap().as_secs() as usize;
        assert_eq!(*saved, self.versions[version].0);
        version
    }

    fn alive(&self) -> impl Iterator<Item = Version> {
        (0..self.versions.len()).filter(|version| !self.ended.contains(version))
    }
}

/// One running program.
struct Copy {
    number: usize,
    ledger: Ledger<FailingDisk>,
    /// The version is `None` before the first move.
    playing: Option<(GameId, SavedGame, Option<Version>)>,
    /// The deletions that can be undone, each with the versions that it takes.
    undoable: Vec<(PathBuf, Vec<Version>)>,
    /// The versions whose deletion is final, though perhaps not done.
    deleted: BTreeSet<Version>,
    splits: usize,
}

impl Copy {
    fn new(number: usize, disk: &FailingDisk) -> Self {
        let undoable = Vec::new();
        let deleted = BTreeSet::new();
        let ledger = Ledger::new(disk.clone());
        Self { number, ledger, playing: None, undoable, deleted, splits: 0 }
    }

    fn new_game(&mut self, random: &mut ChaCha8Rng) {
        let setup = Setup::new(RuleSet::standard(), vec![Player::person("Ada"); 2]).unwrap();
        let saved = SavedGame::new(Game::new(setup, random.random()));
        let id = GameId::unused();
        self.ledger.set_open_game(Some(id));
        self.playing = Some((id, saved, None));
    }

    fn play(&mut self, model: &mut Model, random: &mut ChaCha8Rng) -> Option<Version> {
        let (id, saved, version) = self.playing.as_mut()?;
        let game = &mut saved.game;
        (0..10).find(|_| game.play(game.seat(), random_move(game, random)).is_ok())?;
        let new = model.versions.len();
        saved.updated = UNIX_EPOCH + Duration::from_secs(new as u64);
        model.ended.extend(version.replace(new));
        model.versions.push((saved.clone(), self.number));
        self.ledger.save(*id, saved.clone());
        Some(new)
    }

    /// As the history shows them. Every game of this copy's is there in its newest state.
    fn list(&self, model: &Model) -> Vec<(Version, PathBuf)> {
        let games = self.ledger.list("").games.into_iter();
        let mut listed: Vec<_> = games
            .map(|game| (model.version_of(&game.load().unwrap()), game.path.to_path_buf()))
            .collect();
        listed.sort();
        let is_listed = |version| listed.iter().any(|(other, _)| *other == version);
        let undoable: Vec<_> = self.undoable.iter().flat_map(|(_, taken)| taken).collect();
        assert!(!self.deleted.iter().chain(undoable.clone()).any(|version| is_listed(*version)));
        for version in model.alive().filter(|version| model.versions[*version].1 == self.number) {
            assert!(is_listed(version) || undoable.contains(&&version), "{version} is not listed");
        }
        listed
    }

    fn resume(&mut self, model: &Model, path: &Path) -> Option<Version> {
        let (id, saved) = self.ledger.open(path).ok()?;
        let version = model.version_of(&saved);
        self.ledger.set_open_game(Some(id));
        self.playing = Some((id, saved, Some(version)));
        Some(version)
    }

    fn delete(&mut self, model: &mut Model, random: &mut ChaCha8Rng) {
        let Some((version, path)) = self.list(model).choose(random).cloned() else { return };
        self.ledger.delete(path.clone(), model.versions[version].0.clone());
        let mut taken = vec![version];
        let playing = self.playing.as_ref().map(|(id, ..)| *id);
        if let [Notice::Deleted(id)] = self.ledger.take_notices()[..]
            && playing == Some(id)
        {
            // A computer may move before the news arrives.
            if random.random() {
                taken.extend(self.play(model, random));
            }
            self.playing = None;
        }
        self.undoable.push((path, taken));
    }

    fn end_undo(&mut self, model: &mut Model, index: usize) {
        let (path, taken) = self.undoable.remove(index);
        self.ledger.end_undo(Some(&path));
        model.ended.extend(&taken);
        self.deleted.extend(taken);
    }

    fn write(&mut self) {
        self.ledger.write();
        let notices = self.ledger.take_notices();
        self.splits += notices.iter().filter(|notice| matches!(notice, Notice::Split(_))).count();
    }

    /// False if the program would warn, and the person would play on.
    fn quit(&mut self, model: &mut Model) -> bool {
        while !self.undoable.is_empty() {
            self.end_undo(model, 0);
        }
        self.write();
        self.ledger.is_settled()
    }

    fn step(&mut self, model: &mut Model, disk: &FailingDisk, random: &mut ChaCha8Rng) {
        let toast =
            (!self.undoable.is_empty()).then(|| random.random_range(0..self.undoable.len()));
        match (random.random_range(0..20), toast) {
            (0, _) => self.new_game(random),
            (1..=3, _) => {
                if let Some((listed, path)) = self.list(model).choose(random) {
                    assert!(self.resume(model, path).is_none_or(|version| version == *listed));
                }
            }
            (4, _) => self.delete(model, random),
            (5, Some(index)) => self.ledger.undo_delete(&self.undoable.remove(index).0),
            (6, Some(index)) => self.end_undo(model, index),
            (7, _) if self.quit(model) => {
                *self = Self { splits: self.splits, ..Self::new(self.number, disk) };
                if let Some(path) = self.ledger.open_game() {
                    self.resume(model, &path);
                }
            }
            (8, _) => disk.health.set(Health::random(random)),
            (9, _) => disk.health.set(Health::GOOD),
            _ => drop(self.play(model, random)),
        }
        // The store's thread may take several requests before it writes.
        if random.random_bool(0.7) {
            self.write();
        }
    }
}

/// Returns how many moves were made, and how often a game had to be given a new file.
fn run_sequence(seed: u64) -> (usize, usize) {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut model = Model::default();
    let (_home, disk) = FailingDisk::new();
    let mut copies = [0, 1].map(|number| Copy::new(number, &disk));
    copies[0].new_game(&mut random);
    let share_of_second = *[0.0, 0.2, 0.5].choose(&mut random).unwrap();
    for _ in 0..STEPS {
        copies[usize::from(random.random_bool(share_of_second))].step(
            &mut model,
            &disk,
            &mut random,
        );
    }
    disk.health.set(Health::GOOD);
    assert!(copies.iter_mut().all(|copy| copy.quit(&mut model)));
    let files = std::fs::read_dir(disk.folder.games()).into_iter().flatten();
    let mut found: Vec<_> = files
        .map(|file| model.version_of(&SavedGame::load(&file.unwrap().path()).unwrap()))
        .collect();
    found.sort();
    assert_eq!(found, model.alive().collect::<Vec<_>>());
    (model.versions.len(), copies.iter().map(|copy| copy.splits).sum())
}

#[test]
fn no_move_is_lost_and_no_deleted_game_comes_back() {
    let results = run_sequences(run_sequence);
    let count = results.len();
    let moves: usize = results.iter().map(|(moves, _)| moves).sum();
    let splits: usize = results.iter().map(|(_, splits)| splits).sum();
    println!("{count} sequences, {moves} moves, {splits} files changed by the other copy");
    assert!(moves > 20 * count && splits > count / 10);
}
