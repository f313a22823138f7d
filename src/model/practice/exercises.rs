//! Which positions a person should practice, in which order.

use std::{collections::HashSet, time::SystemTime};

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
    strategy::{Advisor, Judgement, Solver, Topic},
    words::players,
};

/// A person's games are looked for among so many of the latest files.
const RECENT_FILES: usize = 500;
/// For each rule set.
const RECENT_GAMES: usize = 50;
/// A cheaper mistake teaches little.
const MIN_COST: f64 = 1.5;
pub(super) const ROUND_LENGTH: usize = 5;
const SEEDS_OF_A_TOPIC: u64 = 1_000_000;
const MAX_MISSES: usize = 3;
/// Rules that leave little to choose may have no lesson in any game, so the search ends after so many in a row.
const GAMES_TO_TRY: usize = 400;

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
    /// `None` for all topics.
    pub(crate) topic: Option<Topic>,
}

/// Whose practice is wanted, and on what.
#[derive(Clone)]
pub(crate) struct PracticeRequest {
    pub(crate) name: String,
    pub(crate) topic: Topic,
}

impl Course {
    /// A round of what is due: those missed before, then those to confirm, then new ones. Within
    /// each, own mistakes come first, the costliest ahead. The keys in `done` are left out.
    ///
    /// Not for the main thread. Each rule set needs a solver of its own, so one call reviews the
    /// games of one more.
    pub(super) fn round(
        &self,
        today: Date,
        done: &HashSet<String>,
    ) -> (Vec<Exercise>, Option<LoadError>) {
        let (mut record, problem) = self.history.store().read_record::<Progress>();
        lesson_keys::upgrade(&mut record, &self.rules);
        let games = self.history.files().read_latest(RECENT_FILES);
        let is_fresh =
            |exercise: &Exercise| exercise.key.as_ref().is_none_or(|key| !done.contains(key));
        let mut all = mistakes(&self.reviews(&games), &Schedule::new(&record, today), self.topic);
        all.retain(is_fresh);
        let lessons = |rules| self.lessons(&record, &games.renames, rules, today).filter(is_fresh);
        if self.topic.is_none_or(|topic| topic.comes_up(&self.rules)) {
            all.extend(lessons(&self.rules).take(2 * ROUND_LENGTH));
        }
        // These rules have lessons on every topic.
        let official = RuleSet::official();
        if all.len() < ROUND_LENGTH && *self.rules != **official {
            all.extend(lessons(official).take(2 * ROUND_LENGTH));
        }
        all.sort_by_key(|exercise| exercise.due);
        // A round of nothing but misses would be the last one over again.
        let misses = all.partition_point(|exercise| exercise.due == Due::Missed);
        let later = all.drain(misses.min(MAX_MISSES)..misses).collect::<Vec<_>>();
        all.extend(later);
        all.truncate(ROUND_LENGTH);
        (all, problem)
    }

    /// Those that are ready, and those of one more rule set.
    fn reviews<'a>(&self, games: &'a StoredGames) -> Vec<Reviews<'a>> {
        let person = Identity::of_person(&self.name);
        let rule_sets = statistics::played_rule_sets(games).into_iter();
        // Nobody should wait for the solver of large rules that they have not asked for.
        let is_quick =
            |rules: &&RuleSet| !Solver::is_large(rules) || Solver::if_solved(rules).is_some();
        let all = rule_sets
            .filter(is_quick)
            .map(|rules| Reviews::of(games, rules, &person, RECENT_GAMES));
        let (mut reviews, waiting): (Vec<_>, Vec<_>) = all.partition(Reviews::are_ready);
        reviews.extend(waiting.into_iter().next());
        reviews
    }

    /// The seeds are always the same, so that the record's lessons are found again.
    fn lessons(
        &self,
        record: &[Progress],
        renames: &Renames,
        rules: &RuleSet,
        today: Date,
    ) -> impl Iterator<Item = Exercise> {
        let person = Identity::of_person(&self.name);
        let rules_key = lesson_keys::of(rules);
        let schedule = Schedule::of_lessons(record, &rules_key, &person, renames, today);
        // Each topic has seeds of its own, since one game may hold a lesson on several.
        let first_seed = self.topic.map_or(0, |topic| (topic as u64 + 1) * SEEDS_OF_A_TOPIC);
        let due = (first_seed..).filter_map(move |seed| {
            let key = practice::lesson_key(&rules_key, seed, &person);
            Some((seed, schedule.due(&key)?, key))
        });
        let mut misses = 0;
        let found = due.map_while(move |(seed, due, key)| {
            let lesson = Advisor::shared(rules).lesson(rules, seed, self.topic);
            misses = if lesson.is_some() { 0 } else { misses + 1 };
            let game = lesson.and_then(|game| game.for_practice(&self.name));
            let exercise =
                game.map(|game| Exercise { game, key: Some(key), due, origin: Origin::Lesson });
            (misses < GAMES_TO_TRY).then_some(exercise)
        });
        found.flatten()
    }
}

/// The costliest first.
fn mistakes(reviews: &[Reviews], schedule: &Schedule, topic: Option<Topic>) -> Vec<Exercise> {
    let mut found = Vec::new();
    for assessed in reviews.iter().flat_map(Reviews::assessed) {
        let whole = assessed.game.saved().game;
        let advisor = Advisor::shared(whole.rules());
        let teaches = |mistake: &&Judgement| {
            let is_on_topic = topic.is_none_or(|topic| mistake.is_about(topic));
            mistake.cost() >= MIN_COST && is_on_topic && advisor.is_real_choice(&mistake.position)
        };
        // The mistakes of one turn are much alike.
        let mut turns = HashSet::new();
        let is_first_of_turn =
            |mistake: &&Judgement| turns.insert(mistake.position.sheet.open_boxes());
        for mistake in assessed.assessment.mistakes.iter().filter(teaches).filter(is_first_of_turn)
        {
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
