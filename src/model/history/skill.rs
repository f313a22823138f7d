//! How well one player chooses under one rule set, and what they should work on.

use std::cell::{Cell, RefCell};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use crate::{
    history::{
        StoredGames,
        identity::Identity,
        reviews::{AssessedGame, Reviews},
    },
    i18n::gettext,
    model::{
        charts::{ChartData, GAMES_FOR_A_CHART, Trend},
        objects::{List, set_if_new},
        review::{TurnItem, mistake_item},
        worker::Job,
    },
    rules::{Game, RuleSet, Seat},
    strategy::Weakness,
    words::review,
};

/// More points would not fit a chart.
const CHARTED_GAMES: usize = 200;
/// Older games show habits that the player may have shed.
const RECENT_GAMES: usize = 30;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::SkillModel)]
    pub(crate) struct SkillModel {
        #[property(get)]
        job: Job,
        /// Whether there are enough reviewed games for a chart. Real dice have no review.
        #[property(get)]
        pub(super) has_trend: Cell<bool>,
        #[property(get)]
        pub(super) accuracy_chart: RefCell<Option<ChartData>>,
        #[property(get)]
        pub(super) points_lost_chart: RefCell<Option<ChartData>>,
        pub(super) habits: List<TurnItem>,
        /// Why there are none; empty if there are.
        #[property(get)]
        pub(super) instead_of_habits: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SkillModel {
        const NAME: &str = "FivefoldSkill";
        type Type = super::SkillModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for SkillModel {}
}

glib::wrapper! {
    pub(crate) struct SkillModel(ObjectSubclass<imp::SkillModel>);
}

struct Skill {
    /// Oldest first, as are the points lost.
    accuracy: Vec<f64>,
    points_lost: Vec<f64>,
    /// Each with the game of its example.
    weaknesses: Vec<(Weakness, Game, Seat)>,
}

impl Skill {
    fn of(games: &StoredGames, rules: &RuleSet, player: &Identity) -> Self {
        let games = Reviews::of(games, rules, player, CHARTED_GAMES).assessed();
        let all: Vec<_> = games.iter().map(|game| game.assessment).collect();
        let with_game = |weakness: Weakness| {
            let AssessedGame { game, seat, .. } = games[weakness.example.0];
            (weakness, game.saved().game, seat)
        };
        let weaknesses = Weakness::find(&all[..all.len().min(RECENT_GAMES)]);
        Self {
            accuracy: all.iter().rev().map(|game| game.accuracy).collect(),
            points_lost: all.iter().rev().map(|game| game.points_lost).collect(),
            weaknesses: weaknesses.into_iter().map(with_game).collect(),
        }
    }
}

impl Default for SkillModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl SkillModel {
    /// Costliest first, each with an example.
    pub(crate) fn habits(&self) -> &List<TurnItem> {
        &self.imp().habits
    }

    pub(super) fn assess(&self, games: StoredGames, rules: RuleSet, player: Identity) {
        self.job().run(self, move || Skill::of(&games, &rules, &player), Self::show);
    }

    fn show(&self, skill: Skill) {
        let games = skill.accuracy.len();
        let has_trend = games >= GAMES_FOR_A_CHART;
        let is_cut_short = games == CHARTED_GAMES;
        let chart = |title, values, are_shares| {
            has_trend.then(|| Trend { title, values, are_shares, is_cut_short }.chart())
        };
        let weaknesses = if has_trend { &skill.weaknesses[..] } else { &[] };
        self.habits().replace(weaknesses.iter().map(habit_item));
        let instead = match weaknesses {
            _ if !has_trend => gettext("After three games, this shows which choices cost you most"),
            [] => gettext("Nothing: no habit costs you as much as a point a game"),
            _ => String::new(),
        };
        let imp = self.imp();
        set_if_new(&imp.has_trend, has_trend, || self.notify_has_trend());
        set_if_new(&imp.instead_of_habits, instead, || self.notify_instead_of_habits());
        set_if_new(
            &imp.accuracy_chart,
            chart(gettext("Accuracy over Time"), skill.accuracy, true),
            || self.notify_accuracy_chart(),
        );
        set_if_new(
            &imp.points_lost_chart,
            chart(gettext("Points Lost over Time"), skill.points_lost, false),
            || self.notify_points_lost_chart(),
        );
    }
}

fn habit_item((weakness, game, seat): &(Weakness, Game, Seat)) -> TurnItem {
    TurnItem {
        title: review::habit_with_cost(weakness),
        subtitle: review::habit_tip(weakness.habit),
        decisions: vec![mistake_item(game, *seat, &weakness.example.1)],
    }
}
