//! How a daily game went, beside what the others at home and the computers make of the same dice.

use std::{
    cell::{Cell, RefCell},
    cmp::Reverse,
};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use crate::{
    history::{History, household, household::Member, identity::Identity},
    model::{
        items::FigureItem,
        objects::{List, set_if_new},
        worker::Job,
    },
    rules::{Daily, Game, Level},
    strategy::Advisor,
    words::{daily, join, players},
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
        /// What the computers score with the same dice.
        #[property(get)]
        pub(super) computers: RefCell<String>,
        pub(super) household_job: Job,
        /// Empty for none.
        #[property(get)]
        pub(super) streak: RefCell<String>,
        pub(super) household: List<FigureItem>,
        /// The same for a screen reader; empty while nobody else has played.
        #[property(get)]
        pub(super) spoken_household: RefCell<String>,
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
    /// The scores of all who have finished that day's game, the best first.
    pub(crate) fn household(&self) -> &List<FigureItem> {
        &self.imp().household
    }

    /// `game` is a finished daily game, which has been given to the store.
    pub(crate) fn find_household(&self, history: History, game: &Game) {
        let Some(daily) = game.setup().daily() else { return };
        let own = Identity::of_person(&players::name(game, game.seat()));
        let find = move || household::members(&history.files().read_all(), daily.day);
        self.imp()
            .household_job
            .run(self, find, move |result, members| result.show_household(members, &own));
    }

    fn show_household(&self, mut members: Vec<Member>, own: &Identity) {
        let streak =
            members.iter().find(|member| member.person == *own).map_or(0, |member| member.streak);
        members.sort_by_key(|member| Reverse(member.score()));
        let item = |member: &Member| {
            let replay = daily::replay_mark(member.game.as_ref()?.daily()?);
            let name = join::with_dots([players::known_as(&member.person), replay]);
            Some(FigureItem::new(name, member.score()?.to_string()))
        };
        let mut items: Vec<_> = members.iter().filter_map(item).collect();
        if items.len() == 1 {
            items.clear();
        }
        let spoken =
            |item: &FigureItem| join::with_commas([item.title.clone(), item.figure.clone()]);
        let spoken = join::sentences(items.iter().map(spoken));
        self.household().replace(items);
        set_if_new(&self.imp().streak, daily::streak(streak), || self.notify_streak());
        set_if_new(&self.imp().spoken_household, spoken, || self.notify_spoken_household());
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
            let imp = result.imp();
            set_if_new(&imp.accuracy, daily::accuracy(&review), || result.notify_accuracy());
            set_if_new(&imp.computers, daily::computers(&levels), || result.notify_computers());
            set_if_new(&imp.text, daily::result_to_share(daily, score, &review), || {
                result.notify_text()
            });
        });
    }
}
