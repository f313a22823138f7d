//! One position after another. No move is ever made in them, and no game is saved.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
};

use glib::{prelude::*, subclass::prelude::*};

use super::{Course, Exercise, exercises::Origin};
use crate::{
    history::{
        identity::Identity,
        practice::{Answer, Due},
    },
    i18n::{gettext, gettext_f},
    model::{dates, game::GameModel, objects::set_if_new, worker, worker::Job},
    rules::Move,
    store::{LoadError, Progress, RecordEntry},
    strategy::{Advisor, Choice, HintAdvice, Keep, Position, Scoreboard},
    words::{advice, errors},
};

/// A missed position comes back after so many others.
const GAP: usize = 3;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::PracticeModel)]
    pub(crate) struct PracticeModel {
        pub(super) course: RefCell<Option<Course>>,
        pub(super) queue: RefCell<VecDeque<Exercise>>,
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

    fn start(&self, course: Option<Course>, queue: VecDeque<Exercise>) {
        let imp = self.imp();
        set_if_new(&imp.has_more, course.is_some(), || self.notify_has_more());
        set_if_new(&imp.game, None, || self.notify_game());
        set_if_new(&imp.origin, String::new(), || self.notify_origin());
        set_if_new(&imp.problem, String::new(), || self.notify_problem());
        self.imp().course.replace(course);
        self.imp().queue.replace(queue);
        self.next();
    }

    pub(crate) fn next(&self) {
        let course = self.imp().course.borrow().clone();
        let today = dates::today();
        let mut queue = self.imp().queue.take();
        self.imp().current.take();
        let work = move || {
            let mut problem = None;
            if let Some(course) = course.filter(|_| queue.is_empty()) {
                let exercises;
                (exercises, problem) = course.exercises(today);
                queue.extend(exercises);
            }
            let exercise = queue.pop_front().expect("the standard rules have lessons without end");
            (advise(&exercise), exercise, queue, problem)
        };
        self.job().run(self, work, |model, (advice, exercise, queue, problem)| {
            if let Some(error) = problem {
                model.show_problem(&error);
            }
            model.imp().queue.replace(queue);
            let game = GameModel::new(exercise.game.clone());
            let origin = origin(exercise.origin);
            model.imp().current.replace(Some((exercise, advice)));
            let imp = model.imp();
            set_if_new(&imp.verdict, String::new(), || model.notify_verdict());
            set_if_new(&imp.right, false, || model.notify_right());
            set_if_new(&imp.origin, origin, || model.notify_origin());
            set_if_new(&imp.game, Some(game), || model.notify_game());
        });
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
        if !is_right {
            let mut queue = self.imp().queue.borrow_mut();
            let place = queue.len().min(GAP);
            queue.insert(place, Exercise { due: Due::Missed, ..exercise });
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
