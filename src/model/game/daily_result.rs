//! How a daily game went, beside what the computers make of the same dice.

use std::cell::{Cell, RefCell};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use crate::{
    model::{
        items::FigureItem,
        job::Job,
        objects::{ListOf, replace_all, set_and_notify},
    },
    rules::{Game, Level},
    store::Daily,
    strategy::{Advisor, Solver},
    words::{daily, players},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::DailyResult)]
    pub(crate) struct DailyResult {
        /// Whether there is a finished daily game.
        #[property(get)]
        pub(super) exists: Cell<bool>,
        #[property(get)]
        job: Job,
        #[property(get)]
        pub(super) accuracy: RefCell<String>,
        /// Each level's score.
        #[property(get)]
        levels: ListOf<FigureItem>,
        /// Both, for a screen reader.
        #[property(get)]
        pub(super) spoken: RefCell<String>,
        /// For the clipboard.
        #[property(get)]
        pub(super) text: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DailyResult {
        const NAME: &str = "FivefoldDailyResult";
        type Type = super::DailyResult;
    }

    #[glib::derived_properties]
    impl ObjectImpl for DailyResult {}
}

glib::wrapper! {
    pub(crate) struct DailyResult(ObjectSubclass<imp::DailyResult>);
}

impl Default for DailyResult {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl DailyResult {
    pub(super) fn work_out(&self, daily: Daily, game: Game) {
        set_and_notify!(self, exists: true);
        let score = |game: &Game| game.sheet(game.seat()).total();
        let work = move || {
            let solver = Solver::cached(game.rules());
            let play = |level: &Level| (*level, score(&solver.play_alone(*level, game.seed())));
            let levels: Vec<_> = Level::ALL.iter().map(play).collect();
            (score(&game), Advisor::new(solver).review(&game).players.remove(0), levels)
        };
        self.job().run(self, work, move |result, (score, review, levels)| {
            let item = |(level, score): (Level, u16)| {
                FigureItem::new(players::level_name(level), String::new(), score.to_string())
            };
            replace_all(&result.levels(), levels.iter().copied().map(item));
            set_and_notify!(result,
                accuracy: daily::accuracy(&review),
                spoken: daily::spoken_result(&review, &levels),
                text: daily::result_to_share(daily, score, &review),
            );
        });
    }
}
