//! Which positions a person should practice, in which order.

use std::time::SystemTime;

use jiff::civil::Date;

use crate::{
    history::{
        History, Renames, StoredGames,
        identity::Identity,
        practice,
        practice::{Due, Schedule},
        reviews::Reviews,
        statistics,
    },
    model::house_rules::lesson_keys,
    rules::{Game, RuleSet},
    store::{LoadError, Progress},
    strategy::Advisor,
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

#[derive(Clone, Debug, glib::Boxed)]
#[boxed_type(name = "FivefoldExercise")]
pub(crate) struct Exercise {
    /// A person is to move, and has rolled.
    pub(super) game: Game,
    /// Its name in the record of practice; `None` if it is not recorded.
    pub(super) key: Option<String>,
    pub(super) due: Due,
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
    /// `game` stands at a move of the review, which may have been a computer's.
    pub(in crate::model) fn of_review(game: &Game) -> Option<Self> {
        let game = game.for_practice(&players::name(game, game.seat()))?;
        Some(Self { game, key: None, due: Due::New, origin: Origin::Review })
    }
}

/// One person's practice.
#[derive(Clone, Debug)]
pub(crate) struct Course {
    pub(crate) history: History,
    pub(crate) name: String,
    /// For the positions that the solver finds.
    pub(crate) rules: RuleSet,
}

impl Course {
    /// What is due: those missed before, then those to confirm, then new ones. Within each, own
    /// mistakes come first, the costliest ahead. Not for the main thread.
    ///
    /// Each rule set needs a solver of its own, so one call reviews the games of one more.
    pub(super) fn exercises(&self, today: Date) -> (Vec<Exercise>, Option<LoadError>) {
        let (mut record, problem) = self.history.store().read_record::<Progress>();
        lesson_keys::upgrade(&mut record, &self.rules);
        let games = self.history.files().read_latest(RECENT_FILES);
        let (reviews, are_all) = self.reviews(&games);
        let mut all = mistakes(&reviews, &Schedule::new(&record, today));
        let lesson_count = if are_all { LESSONS } else { usize::from(all.is_empty()) };
        let lessons =
            |rules| self.lessons(&record, &games.renames, rules, today).take(lesson_count);
        if lesson_count > 0 {
            all.extend(lessons(&self.rules));
        }
        if all.is_empty() {
            all.extend(lessons(RuleSet::standard()));
        }
        all.sort_by_key(|exercise| exercise.due);
        (all, problem)
    }

    /// Those that are ready, and those of one more rule set. Also says whether that is all.
    fn reviews<'a>(&self, games: &'a StoredGames) -> (Vec<Reviews<'a>>, bool) {
        let person = Identity::of_person(&self.name);
        let rule_sets = statistics::played_rule_sets(games).into_iter();
        let all = rule_sets.map(|rules| Reviews::of(games, rules, &person, RECENT_GAMES));
        let (mut reviews, waiting): (Vec<_>, Vec<_>) = all.partition(Reviews::are_ready);
        let are_all = waiting.len() <= 1;
        reviews.extend(waiting.into_iter().next());
        (reviews, are_all)
    }

    /// The seeds are always the same, so that the record's lessons are found again.
    fn lessons(
        &self,
        record: &[Progress],
        renames: &Renames,
        rules: &RuleSet,
        today: Date,
    ) -> impl Iterator<Item = Exercise> {
        let advisor = Advisor::shared(rules);
        let person = Identity::of_person(&self.name);
        let rules_key = lesson_keys::of(rules);
        let schedule = Schedule::of_lessons(record, &rules_key, &person, renames, today);
        (0..LESSON_SEEDS).filter_map(move |seed| {
            let key = practice::lesson_key(&rules_key, seed, &person);
            let due = schedule.due(&key)?;
            let game = advisor.lesson(rules, seed)?.for_practice(&self.name)?;
            Some(Exercise { game, key: Some(key), due, origin: Origin::Lesson })
        })
    }
}

/// The costliest first.
fn mistakes(reviews: &[Reviews], schedule: &Schedule) -> Vec<Exercise> {
    let mut found = Vec::new();
    for assessed in reviews.iter().flat_map(Reviews::assessed) {
        let whole = assessed.game.saved().game;
        for mistake in assessed.assessment.mistakes.iter().filter(|one| one.cost() >= MIN_COST) {
            let Some(game) = mistake.before(&whole, assessed.seat) else { continue };
            let Some(game) = game.for_practice(game.setup().player(game.seat()).name()) else {
                continue;
            };
            let key = practice::mistake_key(assessed.game, game.record().moves().len());
            let Some(due) = schedule.due(&key) else { continue };
            let origin = Origin::OwnGame(assessed.game.updated());
            found.push((mistake.cost(), Exercise { game, key: Some(key), due, origin }));
        }
    }
    found.sort_by(|one, other| other.0.total_cmp(&one.0));
    found.into_iter().map(|(_, exercise)| exercise).collect()
}
