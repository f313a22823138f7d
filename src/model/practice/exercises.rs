//! Which positions a person should practice, in which order.

use std::{
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use jiff::civil::Date;

use crate::{
    model::history::StoredGames,
    rules::{Game, Player, RuleSet},
    store::{
        LoadError, SavedGame, Store,
        identity::Identity,
        practice::{Due, Schedule},
    },
    strategy::{Position, Solver},
    words::players,
};

/// A person's games are looked for among so many of the latest files.
const RECENT_FILES: usize = 500;
/// For each rule set.
const RECENT_GAMES: usize = 50;
/// A cheaper mistake teaches little.
const MIN_COST: f64 = 1.5;
const LESSONS: usize = 20;
/// Rules that leave little to choose may have no lesson in any game.
const LESSON_SEEDS: u64 = 20_000;

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    /// A person is to move, and has rolled.
    pub(super) game: Game,
    /// Its name in the record of practice; `None` if it is not recorded.
    pub(super) key: Option<String>,
    pub(super) origin: Origin,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Origin {
    Review,
    /// The game was last played then.
    OwnGame(SystemTime),
    Lesson,
}

impl Exercise {
    /// `None` unless the game file stands at a choice.
    pub(crate) fn from_file(json: &str) -> Option<Self> {
        let game = SavedGame::from_bytes(json.as_bytes()).ok()?.game;
        Position::of(&game).filter(|_| !game.setup().has_real_dice())?;
        // The mistake may have been a computer's.
        let game = with_mover(&game, &players::name(&game, game.seat()))?;
        Some(Self { game, key: None, origin: Origin::Review })
    }
}

fn with_mover(game: &Game, name: &str) -> Option<Game> {
    game.reseated(|seat| {
        if seat == game.seat() { Player::person(name) } else { game.setup().player(seat).clone() }
    })
}

/// One person's practice.
#[derive(Clone, Debug)]
pub(crate) struct Course {
    pub(crate) store: Store,
    pub(crate) name: String,
    /// For the positions that the solver finds.
    pub(crate) rules: &'static RuleSet,
}

impl Course {
    /// What is due: those missed before, then those to confirm, then new ones. Within each, own
    /// mistakes come first, the costliest ahead. Not for the main thread.
    pub(super) fn exercises(&self, today: Date) -> (Vec<Exercise>, Option<LoadError>) {
        let (record, problem) = match self.store.read_record() {
            Ok(record) => (record, None),
            Err(error) => (Vec::new(), Some(error)),
        };
        let schedule = Schedule::new(record, today);
        let mut all = self.mistakes(&schedule);
        all.extend(self.lessons(&schedule, self.rules));
        if all.is_empty() {
            all.extend(self.lessons(&schedule, RuleSet::standard()));
        }
        all.sort_by_key(|(due, _)| *due);
        (all.into_iter().map(|(_, exercise)| exercise).collect(), problem)
    }

    fn mistakes(&self, schedule: &Schedule) -> Vec<(Due, Exercise)> {
        let listing = self.store.list();
        let renames = Arc::new(listing.renames.unwrap_or_default());
        let games =
            StoredGames::default().updated(listing.games.into_iter().take(RECENT_FILES), renames);
        let person = Identity::of_person(&self.name);
        let assessed = games
            .rule_sets()
            .0
            .into_iter()
            .flat_map(|rules| games.assessed(rules, &person, RECENT_GAMES));
        let mut mistakes: Vec<_> = assessed
            .flat_map(|game| {
                game.assessment.mistakes.iter().map(move |mistake| (game.saved, mistake))
            })
            .filter(|(_, mistake)| mistake.cost() >= MIN_COST)
            .collect();
        mistakes.sort_by(|one, other| other.1.cost().total_cmp(&one.1.cost()));
        let exercises = mistakes.into_iter().filter_map(|(saved, mistake)| {
            let game = mistake.before(&saved.game)?;
            let started = saved.started.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
            let key = format!("{started}-{}-{}", game.seed(), game.record().len());
            let origin = Origin::OwnGame(saved.updated);
            Some((schedule.due(&key)?, Exercise { game, key: Some(key), origin }))
        });
        exercises.collect()
    }

    /// The seeds are always the same, so that the record's lessons are found again.
    fn lessons(&self, schedule: &Schedule, rules: &'static RuleSet) -> Vec<(Due, Exercise)> {
        let (solver, person) = (Solver::cached(rules), Identity::of_person(&self.name));
        let rules_key = rules_key(rules);
        let lesson = |seed| {
            let key = format!("{rules_key}-{seed}-{}", person.spelling().to_lowercase());
            let due = schedule.due(&key)?;
            let game = with_mover(&solver.lesson(seed)?, &self.name)?;
            Some((due, Exercise { game, key: Some(key), origin: Origin::Lesson }))
        };
        (0..LESSON_SEEDS).filter_map(lesson).take(LESSONS).collect()
    }
}

/// All house rules have one id, but each has lessons of its own.
fn rules_key(rules: &'static RuleSet) -> String {
    if rules.house_name().is_none() {
        return rules.id().into();
    }
    let digest =
        glib::compute_checksum_for_data(glib::ChecksumType::Md5, rules.to_json().as_bytes());
    digest.unwrap_or_default().into()
}

#[test]
fn house_rules_do_not_share_their_lessons() {
    let key = |json: &str| rules_key(RuleSet::from_bytes(json.as_bytes()).unwrap());
    assert_ne!(key(r#"{"base": "simple", "rolls": 2}"#), key(r#"{"base": "simple", "rolls": 4}"#));
    assert_eq!(rules_key(RuleSet::standard()), "simple");
}
