//! The chosen player's record under the chosen rule set.

use std::cell::{Cell, RefCell};

use glib::subclass::prelude::*;
use gtk::{gio, prelude::*};

use super::StoredGames;
use crate::{
    i18n::{gettext, gettext_f, pgettext},
    model::{
        items::{ChartData, FigureItem, Plot, Series},
        job::Job,
        objects::{replace_all, replace_texts, set_and_notify},
        rules_choice::RulesChoice,
    },
    rules::RuleSet,
    store::{
        identity::{Identity, identities},
        statistics::{self, PlayerRecord},
    },
    words::{join, numbers, players, rule_sets},
};

/// How many values of a chart are read out.
const SPOKEN_VALUES: usize = 10;

const GAMES_FOR_A_CHART: usize = 3;

mod imp {
    use super::*;

    #[derive(glib::Properties)]
    #[properties(wrapper_type = super::StatisticsModel)]
    pub(crate) struct StatisticsModel {
        pub(super) games: RefCell<StoredGames>,
        pub(super) players: RefCell<Vec<Identity>>,
        /// Finds everybody who has played.
        #[property(get)]
        players_job: Job,
        #[property(get)]
        pub(super) has_players: Cell<bool>,
        #[property(get)]
        player_names: gio::ListStore,
        #[property(get, set)]
        selected_player: Cell<u32>,
        #[property(get)]
        rules: RulesChoice,
        /// Gives `has-record`, `figures` and `scores-chart`.
        #[property(get)]
        record_job: Job,
        /// Whether the player has finished a game under the rule set.
        #[property(get)]
        pub(super) has_record: Cell<bool>,
        /// Whether there are enough games for a chart.
        #[property(get)]
        pub(super) has_trend: Cell<bool>,
        #[property(get)]
        figures: gio::ListStore,
        #[property(get)]
        pub(super) scores_chart: RefCell<Option<ChartData>>,
        /// The same for the points lost, which are not known with real dice.
        #[property(get)]
        pub(super) has_points_lost: Cell<bool>,
        /// Reviews every game, which takes longer than the rest.
        #[property(get)]
        points_lost_job: Job,
        #[property(get)]
        pub(super) points_lost_chart: RefCell<Option<ChartData>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StatisticsModel {
        const NAME: &str = "FivefoldStatistics";
        type Type = super::StatisticsModel;

        fn new() -> Self {
            Self {
                games: RefCell::default(),
                players: RefCell::default(),
                players_job: Job::default(),
                has_players: Cell::default(),
                player_names: gio::ListStore::new::<gtk::StringObject>(),
                selected_player: Cell::default(),
                rules: RulesChoice::default(),
                record_job: Job::default(),
                has_record: Cell::default(),
                has_trend: Cell::default(),
                figures: gio::ListStore::new::<FigureItem>(),
                scores_chart: RefCell::default(),
                has_points_lost: Cell::default(),
                points_lost_job: Job::default(),
                points_lost_chart: RefCell::default(),
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for StatisticsModel {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().connect_selected_player_notify(super::StatisticsModel::find_record);
            self.rules.connect_chosen(&*self.obj(), super::StatisticsModel::find_record);
        }
    }
}

glib::wrapper! {
    pub(crate) struct StatisticsModel(ObjectSubclass<imp::StatisticsModel>);
}

impl StatisticsModel {
    /// Selects a player and the rules of the latest finished game.
    pub(crate) fn set_games(&self, games: StoredGames) {
        let find = move || (statistics::everybody(games.games()), games.rule_sets(), games);
        self.players_job().run(self, find, |model, (players, (rule_sets, latest_rules), games)| {
            let latest =
                games.latest_finished().map(|game| identities(game.setup())).unwrap_or_default();
            let selected = players.iter().position(|player| latest.contains(player));
            replace_texts(&model.player_names(), players.iter().map(players::known_as));
            set_and_notify!(model, has_players: !players.is_empty());
            model.rules().offer(rule_sets, latest_rules);
            model.imp().players.replace(players);
            model.imp().games.replace(games);
            model.set_selected_player(selected.unwrap_or_default() as u32);
        });
    }

    fn find_record(&self) {
        let player = self.imp().players.borrow().get(self.selected_player() as usize).cloned();
        let Some(player) = player else { return };
        let games = self.imp().games.borrow().clone();
        let rules = self.rules().chosen();
        let count = move || (PlayerRecord::of(games.games().rev(), rules, &player), games, player);
        self.record_job().run(self, count, move |model, (record, games, player)| {
            set_and_notify!(model, has_record: !record.scores.is_empty(), has_trend: record.scores.len() >= GAMES_FOR_A_CHART);
            if model.has_record() {
                let scores = record.scores.iter().copied().map(f64::from).collect();
                let chart = trend(gettext("Scores over Time"), scores);
                set_and_notify!(model, scores_chart: Some(chart));
                replace_all(&model.figures(), figures(rules, &record));
            }
            set_and_notify!(model, has_points_lost: record.scores.len() - record.with_real_dice >= GAMES_FOR_A_CHART);
            if model.has_points_lost() {
                model.find_points_lost(games, rules, player);
            }
        });
    }

    fn find_points_lost(&self, games: StoredGames, rules: &'static RuleSet, player: Identity) {
        let review = move || games.points_lost(rules, &player);
        self.points_lost_job().run(self, review, |model, lost| {
            let chart = trend(gettext("Points Lost over Time"), lost);
            set_and_notify!(model, points_lost_chart: Some(chart));
        });
    }
}

fn figures(rules: &RuleSet, record: &PlayerRecord) -> impl Iterator<Item = FigureItem> {
    let games = record.scores.len() as f64;
    let mut figures = vec![
        (pgettext("statistics", "Games"), numbers::whole(games)),
        (pgettext("statistics", "Wins"), numbers::whole(record.wins)),
        (pgettext("statistics", "Best score"), record.best.map_or("–".into(), numbers::whole)),
        (pgettext("statistics", "Average"), numbers::decimal(record.average(), 1)),
        (
            // Translators: how many turns ended with five alike; {box} is "Yahtzee" or its like.
            gettext_f("{box} rolled", &[("box", &rule_sets::five_alike(rules))]),
            numbers::whole(record.yahtzees),
        ),
    ];
    if !rules.bonus_tiers().is_empty() {
        figures.push((
            // Translators: the share of games in which the upper bonus was earned.
            pgettext("statistics", "Bonus rate"),
            numbers::percent(f64::from(record.upper_bonuses) / games),
        ));
    }
    figures.into_iter().map(|(title, figure)| FigureItem::new(title, String::new(), figure))
}

/// A chart of one value a game, oldest first.
fn trend(title: String, values: Vec<f64>) -> ChartData {
    let latest = values.iter().rev().take(SPOKEN_VALUES).map(|value| numbers::whole(*value));
    let latest = gettext_f("Newest first: {values}", &[("values", &join::with_commas(latest))]);
    let ends = [gettext("First game"), gettext("Latest game")];
    ChartData {
        plot: Plot::Lines {
            series: vec![Series { seat: 0, values }],
            ends,
            are_shares: false,
            marked: None,
        },
        description: join::sentences([title, latest]),
    }
}
