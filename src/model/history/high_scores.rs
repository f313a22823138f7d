//! The best scores that people have made under the chosen rule set.

use std::cell::{Cell, RefCell};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use crate::{
    history::{StoredGames, statistics, statistics::HighScore},
    i18n::gettext,
    model::{
        choices::RulesChoice,
        dates::local_date,
        objects::{List, set_if_new},
        worker::Job,
    },
    words::{daily, join, players, status, table_changes},
};

#[derive(Clone)]
pub(crate) struct HighScoreItem {
    /// A dash for a score that has none.
    pub(crate) rank: String,
    pub(crate) name: String,
    pub(crate) details: String,
    pub(crate) score: u16,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::HighScoresModel)]
    pub(crate) struct HighScoresModel {
        pub(super) games: RefCell<StoredGames>,
        /// Finds the rule set to start with.
        #[property(get)]
        choices_job: Job,
        #[property(get)]
        rules: RulesChoice,
        #[property(get)]
        scores_job: Job,
        pub(super) scores: List<HighScoreItem>,
        #[property(get)]
        pub(super) empty: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HighScoresModel {
        const NAME: &str = "FivefoldHighScores";
        type Type = super::HighScoresModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for HighScoresModel {
        fn constructed(&self) {
            self.parent_constructed();
            self.rules.connect_chosen(&*self.obj(), super::HighScoresModel::find_scores);
        }
    }
}

glib::wrapper! {
    pub(crate) struct HighScoresModel(ObjectSubclass<imp::HighScoresModel>);
}

impl HighScoresModel {
    /// Best first.
    pub(crate) fn scores(&self) -> &List<HighScoreItem> {
        &self.imp().scores
    }

    pub(crate) fn set_games(&self, games: StoredGames) {
        self.imp().games.replace(games.clone());
        let find = move || statistics::rule_sets(&games);
        self.choices_job()
            .run(self, find, |model, (all, latest)| model.rules().suggest(all, &latest));
    }

    fn find_scores(&self) {
        let games = self.imp().games.borrow().clone();
        let rules = self.rules().chosen();
        let find = move || statistics::high_scores(&games, &rules);
        self.scores_job().run(self, find, |model, best| {
            set_if_new(&model.imp().empty, best.is_empty(), || model.notify_empty());
            model.scores().replace((1..).zip(best).map(item));
        });
    }
}

fn item((rank, high): (u32, HighScore)) -> HighScoreItem {
    let game = &high.game;
    let hinted = if high.hinted { gettext("With hints") } else { String::new() };
    let details = join::with_dots([
        local_date(game.updated()),
        status::dice_mark(game.setup().dice_source()),
        game.daily().map(daily::replay_mark).unwrap_or_default(),
        hinted,
        table_changes::marks(&high.marks),
    ]);
    let rank = if high.has_rank() { rank.to_string() } else { "–".to_owned() };
    HighScoreItem { rank, name: players::known_as(&high.player), details, score: high.score }
}
