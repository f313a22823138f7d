//! Rounds of five positions, one after another. No move is ever made in them, and no game is saved.

use std::{
    cell::{Cell, RefCell},
    collections::{HashSet, VecDeque},
};

use glib::{prelude::*, subclass::prelude::*};

use super::{Course, Exercise, exercises::Origin};
use crate::{
    history::{identity::Identity, practice::Answer},
    i18n::{gettext, gettext_f},
    model::{dates, game::GameModel, objects::set_if_new, worker, worker::Job},
    rules::{Move, RuleSet},
    store::{LoadError, Progress, RecordEntry},
    strategy::{Advisor, Choice, HintAdvice, Keep, Position, Scoreboard, Topic},
    words::{advice, errors, habits},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::PracticeModel)]
    pub(crate) struct PracticeModel {
        pub(super) course: RefCell<Option<Course>>,
        /// What is left of the round.
        pub(super) queue: RefCell<VecDeque<Exercise>>,
        /// For each position of the round that has been shown, whether its first answer was right.
        pub(super) answers: RefCell<Vec<bool>>,
        /// The keys of the positions that were answered rightly or skipped. Only misses come back.
        pub(super) done: RefCell<HashSet<String>>,
        pub(super) current: RefCell<Option<(Exercise, HintAdvice)>>,
        /// Finds the next position, and works out its moves.
        #[property(get)]
        job: Job,
        /// A new one for each position.
        #[property(get)]
        pub(super) game: RefCell<Option<GameModel>>,
        /// Where the position comes from.
        #[property(get)]
        pub(super) origin: RefCell<String>,
        /// "2 of 5"; empty for a single position, and after the round.
        #[property(get)]
        pub(super) count: RefCell<String>,
        /// The topic's id; empty for all.
        #[property(get)]
        pub(super) topic: RefCell<String>,
        /// How many were right; empty until the round is over.
        #[property(get)]
        pub(super) result: RefCell<String>,
        #[property(get)]
        pub(super) result_text: RefCell<String>,
        /// What the latest choice was worth; empty before the first.
        #[property(get)]
        pub(super) verdict: RefCell<String>,
        #[property(get)]
        pub(super) right: Cell<bool>,
        /// False for a single position.
        #[property(get)]
        pub(super) has_more: Cell<bool>,
        /// Why the record of practice cannot be used; empty if it can.
        #[property(get)]
        pub(super) problem: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PracticeModel {
        const NAME: &str = "FivefoldPractice";
        type Type = super::PracticeModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for PracticeModel {}
}

glib::wrapper! {
    pub(crate) struct PracticeModel(ObjectSubclass<imp::PracticeModel>);
}

impl PracticeModel {
    pub(crate) fn start_course(&self, course: Course) {
        self.start(Some(course), VecDeque::new());
    }

    /// The course of the person who was called `from` goes on under the new name.
    pub(crate) fn rename_player(&self, from: &str, to: &str) {
        let is_theirs =
            |course: &Course| Identity::of_person(&course.name) == Identity::of_person(from);
        let course = self.imp().course.borrow().clone();
        if let Some(course) = course.filter(is_theirs) {
            self.start_course(Course { name: to.to_owned(), ..course });
        }
    }

    pub(crate) fn try_again(&self, exercise: Exercise) {
        self.start(None, [exercise].into());
    }

    /// Begins a new round; with `None`, on all topics.
    pub(crate) fn choose_topic(&self, topic: Option<Topic>) {
        let course = self.imp().course.borrow().clone();
        if let Some(course) = course {
            self.start_course(Course { topic, ..course });
        }
    }

    fn start(&self, course: Option<Course>, queue: VecDeque<Exercise>) {
        let imp = self.imp();
        let topic = course.as_ref().and_then(|course| course.topic).map_or("", Topic::id);
        set_if_new(&imp.topic, topic.into(), || self.notify_topic());
        set_if_new(&imp.has_more, course.is_some(), || self.notify_has_more());
        set_if_new(&imp.problem, String::new(), || self.notify_problem());
        imp.course.replace(course);
        imp.queue.replace(queue);
        self.begin_round();
    }

    fn begin_round(&self) {
        self.imp().answers.take();
        self.clear_table();
        set_if_new(&self.imp().result, String::new(), || self.notify_result());
        self.show_next_position();
    }

    fn clear_table(&self) {
        let imp = self.imp();
        imp.current.take();
        set_if_new(&imp.game, None, || self.notify_game());
        set_if_new(&imp.origin, String::new(), || self.notify_origin());
        set_if_new(&imp.count, String::new(), || self.notify_count());
    }

    /// Goes on to the next position, then to the round's result, and then to a new round.
    pub(crate) fn next(&self) {
        let skipped = self.imp().current.take().filter(|_| self.verdict().is_empty());
        self.imp().done.borrow_mut().extend(skipped.and_then(|(exercise, _)| exercise.key));
        if !self.result().is_empty() {
            self.begin_round();
        } else if self.imp().queue.borrow().is_empty() {
            self.show_result();
        } else {
            self.show_next_position();
        }
    }

    fn show_result(&self) {
        let imp = self.imp();
        let (result, text) = advice::round_result(&imp.answers.borrow());
        self.clear_table();
        set_if_new(&imp.result_text, text, || self.notify_result_text());
        set_if_new(&imp.result, result, || self.notify_result());
    }

    fn show_next_position(&self) {
        let course = self.imp().course.borrow().clone();
        let topic = course.as_ref().and_then(|course| course.topic);
        let done = self.imp().done.borrow().clone();
        let today = dates::today();
        let mut queue = self.imp().queue.take();
        let next_rules = queue.front().map(|exercise| exercise.game.rules());
        let rules = **next_rules
            .or(course.as_ref().map(|course| &course.rules))
            .unwrap_or(RuleSet::standard());
        let work = move || {
            let mut problem = None;
            if let Some(course) = course.filter(|_| queue.is_empty()) {
                let (round, load_error) = course.round(today, &done);
                problem = load_error;
                queue.extend(round);
            }
            let exercise = queue.pop_front().expect("the official rules have lessons without end");
            (advise(&exercise), exercise, queue, problem)
        };
        self.job().run_solved(
            &rules,
            self,
            work,
            move |model, (advice, exercise, queue, problem)| {
                if let Some(error) = problem {
                    model.show_problem(&error);
                }
                let imp = model.imp();
                imp.answers.borrow_mut().push(false);
                let number = imp.answers.borrow().len();
                let count =
                    model.has_more().then(|| advice::count_in_round(number, number + queue.len()));
                let game = GameModel::new(exercise.game.clone());
                let origin = match topic {
                    Some(topic) => habits::topic_name(exercise.game.rules(), topic),
                    None => origin(exercise.origin),
                };
                imp.queue.replace(queue);
                imp.current.replace(Some((exercise, advice)));
                set_if_new(&imp.verdict, String::new(), || model.notify_verdict());
                set_if_new(&imp.right, false, || model.notify_right());
                set_if_new(&imp.count, count.unwrap_or_default(), || model.notify_count());
                set_if_new(&imp.origin, origin, || model.notify_origin());
                set_if_new(&imp.game, Some(game), || model.notify_game());
            },
        );
    }

    /// Judges a roll or a box in place of playing it. Only the first answer counts.
    pub(crate) fn answer(&self, wanted: Move) {
        let Some(model) = self.game() else { return };
        let Some((exercise, advice)) = self.imp().current.borrow().clone() else { return };
        let choice = match wanted {
            Move::Score(category) => Some(Choice::Score(category)),
            _ => Keep::of(advice.position.dice, model.game().kept()).map(Choice::Keep),
        };
        let Some(judgement) = choice.and_then(|choice| advice.judge(choice)) else { return };
        if self.verdict().is_empty() {
            self.record(exercise, judgement.is_accurate());
        }
        model.hint().set_answer(judgement.played.choice);
        model.request_hint();
        model.show_hint(advice);
        set_if_new(&self.imp().right, judgement.is_accurate(), || self.notify_right());
        set_if_new(&self.imp().verdict, advice::verdict(model.game().rules(), &judgement), || {
            self.notify_verdict()
        });
    }

    fn record(&self, exercise: Exercise, is_right: bool) {
        let Some(course) = self.imp().course.borrow().clone() else { return };
        let Some(position) = exercise.key.clone() else { return };
        let right_before = exercise.due.right_answers();
        if is_right {
            self.imp().done.borrow_mut().insert(position.clone());
        }
        if let Some(latest) = self.imp().answers.borrow_mut().last_mut() {
            *latest = is_right;
        }
        let answer = Answer { position, right_before, is_right, day: dates::today() };
        let store = course.history.store();
        let written = worker::run(store.change_record(move |record| answer.add_to(record)));
        let model = self.downgrade();
        glib::spawn_future_local(async move {
            match (written.await, model.upgrade()) {
                (Ok(Err(error)), Some(model)) => model.show_problem(&error),
                (Ok(Ok(())), Some(model)) => {
                    set_if_new(&model.imp().problem, String::new(), || model.notify_problem());
                }
                (Err(error), _) => log::error!("cannot record the practice: {error}"),
                (_, None) => {}
            }
        });
    }

    fn show_problem(&self, error: &LoadError) {
        let cause = errors::cannot_change(Progress::FILE.as_ref(), error);
        let problem = gettext_f("Your progress is not being saved. {cause}", &[("cause", &cause)]);
        set_if_new(&self.imp().problem, problem, || self.notify_problem());
    }
}

fn advise(Exercise { game, .. }: &Exercise) -> HintAdvice {
    let position = Position::of(game).expect("an exercise is a choice");
    Advisor::shared(game.rules()).hint(position, Scoreboard::of(game))
}

fn origin(origin: Origin) -> String {
    match origin {
        // Translators: where a practice position comes from, as are the next two. Little room.
        Origin::Review => gettext("From the review"),
        Origin::OwnGame(time) => {
            gettext_f("From your game of {date}", &[("date", &dates::local_date(time))])
        }
        Origin::Lesson => gettext("A position to learn from"),
    }
}
