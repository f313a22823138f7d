//! Two copies of the game change the records on one failing disk, and are ended at any moment.
//!
//! In the end the disk must hold all that was accepted, and nothing that was refused or deleted.

use std::{collections::BTreeSet, fs, time::UNIX_EPOCH};

use jiff::civil::Date;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};

use super::failing_disk::{FailingDisk, Health, run_sequences};
use crate::{
    rules::{Game, Player, RuleSet, Setup},
    store::{
        Edit, GameId, KeptRules, Notice, Progress, Rename, SavedGame, ledger::Ledger, record_file,
    },
};

const STEPS: usize = 80;

fn json(name: &str) -> String {
    format!(r#"{{"base": "simple", "name": "{name}"}}"#)
}

fn rules(name: &str) -> RuleSet {
    RuleSet::from_bytes(json(name).as_bytes()).unwrap()
}

fn names(entries: &[KeptRules]) -> Vec<String> {
    let rules = entries.iter().filter_map(KeptRules::rules).map(Result::unwrap);
    rules.map(|rules| rules.house_name().to_owned()).collect()
}

/// What the people have been promised.
#[derive(Default)]
struct Model {
    /// The house rules that the old settings still hold.
    settings: Vec<String>,
    house_rules: BTreeSet<String>,
    renames: Vec<Rename>,
    practice: Vec<Progress>,
    seeds_of_games: BTreeSet<u64>,
    rescues: usize,
}

/// Every start offers the store what the settings hold.
fn start(disk: &FailingDisk, model: &Model) -> Ledger<FailingDisk> {
    let mut ledger = Ledger::new(disk.clone());
    if !model.settings.is_empty() {
        ledger.edit(Edit::MoveFromSettings(model.settings.clone()));
    }
    ledger
}

/// Adds, changes or deletes house rules that this copy shows.
fn edit_rules(
    ledger: &mut Ledger<FailingDisk>,
    model: &mut Model,
    new: String,
    random: &mut ChaCha8Rng,
) {
    let shown = names(&ledger.read_record().0).into_iter();
    let old = shown.choose(random).filter(|_| random.random());
    let new = (old.is_none() || random.random()).then_some(new);
    ledger.edit(Edit::replace_rules(
        old.as_deref().map(rules).as_ref(),
        new.as_deref().map(rules).as_ref(),
    ));
    model.house_rules.retain(|name| Some(name) != old.as_ref());
    model.house_rules.extend(new.clone());
    let shown = names(&ledger.read_record().0);
    assert!(old.is_none_or(|old| !shown.contains(&old)));
    assert!(new.is_none_or(|new| shown.contains(&new)));
}

/// Returns how often something had to be put aside.
fn run_sequence(seed: u64) -> usize {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let (_home, disk) = FailingDisk::new();
    let mut model = Model::default();
    for name in ["old", "older"] {
        model.settings.push(json(name));
        model.house_rules.insert(name.into());
    }
    disk.health.set(Health::random(&mut random));
    let mut copies = [start(&disk, &model), start(&disk, &model)];
    for step in 0..STEPS {
        let ledger = &mut copies[usize::from(random.random_bool(0.3))];
        let name = step.to_string();
        match random.random_range(0..12) {
            0..4 => edit_rules(ledger, &mut model, name, &mut random),
            4 => {
                let rename = Rename::new("Ada".into(), name, false, UNIX_EPOCH);
                if ledger.change_record(|all| all.push(rename.clone())).is_ok() {
                    model.renames.push(rename);
                }
            }
            5 => {
                let progress = Progress { position: name, right: 1, day: Date::ZERO };
                if ledger.change_record(|all| all.push(progress.clone())).is_ok() {
                    model.practice.push(progress);
                }
            }
            6 => {
                let setup = Setup::new(RuleSet::standard(), vec![Player::person("")]).unwrap();
                ledger.save(GameId::unused(), SavedGame::new(Game::new(setup, step as u64)));
                model.seeds_of_games.insert(step as u64);
            }
            // SIGTERM.
            7 => {
                model.rescues += usize::from(!ledger.is_settled());
                assert!(ledger.put_aside());
                *ledger = start(&disk, &model);
            }
            // SIGKILL, which may come at any step of the move from the settings.
            8 if ledger.is_settled() => {
                ledger.write();
                *ledger = start(&disk, &model);
            }
            9 => disk.health.set(Health::random(&mut random)),
            10 => disk.health.set(Health::GOOD),
            _ => {}
        }
        if random.random_bool(0.7) {
            ledger.write();
        }
        let has_moved = ledger.take_notices().iter().any(|told| matches!(told, Notice::RulesMoved));
        // The settings can fail too.
        if has_moved && random.random() {
            model.settings.clear();
        }
    }
    disk.health.set(Health::GOOD);
    for ledger in &mut copies {
        assert!(ledger.write().is_none() && ledger.is_settled());
    }
    check_disk(&disk, &model);
    model.rescues
}

fn check_disk(disk: &FailingDisk, model: &Model) {
    let mut house_rules = names(&record_file::read(disk).unwrap());
    house_rules.sort();
    assert_eq!(house_rules, Vec::from_iter(model.house_rules.clone()));
    assert_eq!(record_file::read::<Rename>(disk).unwrap(), model.renames);
    assert_eq!(record_file::read::<Progress>(disk).unwrap(), model.practice);
    let games = Ledger::new(disk.clone()).list("").games;
    let seeds: BTreeSet<_> = games.iter().map(|file| file.load().unwrap().game.seed()).collect();
    assert_eq!(seeds, model.seeds_of_games);
    assert_eq!(fs::read_dir(&disk.folder.spare[0]).into_iter().flatten().count(), 0);
}

#[test]
fn no_house_rules_name_or_answer_is_lost_and_none_comes_back() {
    let rescues = run_sequences(run_sequence);
    assert!(rescues.iter().sum::<usize>() > rescues.len());
}
