//! How a daily game went, beside what the computers make of the same dice.

use std::cell::{Cell, RefCell};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use crate::{
    model::{
        items::FigureItem,
        objects::{List, set_if_new},
        worker::Job,
    },
    rules::{Daily, Game, Level},
    strategy::Advisor,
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
        pub(super) levels: List<FigureItem>,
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
    /// Each level's score.
    pub(crate) fn levels(&self) -> &List<FigureItem> {
        &self.imp().levels
    }

    pub(super) fn work_out(&self, daily: Daily, game: Game) {
        set_if_new(&self.imp().exists, true, || self.notify_exists());
        let score = |game: &Game| game.sheet(game.seat()).total();
        let work = move || {
            let advisor = Advisor::shared(game.rules());
            let play = |level: &Level| {
                (*level, score(&advisor.points.play_alone(game.rules(), *level, game.seed())))
            };
            let levels: Vec<_> = Level::ALL.iter().map(play).collect();
            (score(&game), advisor.review(&game, game.seat(), &[]), levels)
        };
        self.job().run(self, work, move |result, (score, review, levels)| {
            let item = |(level, score): (Level, u16)| {
                FigureItem::new(players::level_name(level), score.to_string())
            };
            result.levels().replace(levels.iter().copied().map(item));
            let imp = result.imp();
            set_if_new(&imp.accuracy, daily::accuracy(&review), || result.notify_accuracy());
            set_if_new(&imp.spoken, daily::spoken_result(&review, &levels), || {
                result.notify_spoken()
            });
            set_if_new(&imp.text, daily::result_to_share(daily, score, &review), || {
                result.notify_text()
            });
        });
    }
}
