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
        practice::PracticeRequest,
        review::{TurnItem, mistake_item},
        worker::Job,
    },
    rules::RuleSet,
    strategy::{Solver, Weakness},
    words::{habits, players},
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
        pub(super) habits: List<HabitItem>,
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

#[derive(Clone)]
pub(crate) struct HabitItem {
    /// The habit's name and cost, over the costliest time.
    pub(crate) example: TurnItem,
    pub(crate) practice: PracticeRequest,
}

struct Skill {
    /// Oldest first.
    accuracy: Vec<f64>,
    habits: Vec<HabitItem>,
}

impl Skill {
    fn of(games: &StoredGames, rules: &RuleSet, player: &Identity) -> Self {
        let games = Reviews::of(games, rules, player, CHARTED_GAMES).assessed();
        let all: Vec<_> = games.iter().map(|game| game.assessment).collect();
        let item = |weakness: &Weakness| {
            let AssessedGame { game, seat, .. } = games[weakness.example.0];
            let example = TurnItem {
                title: habits::habit_with_cost(rules, weakness),
                subtitle: habits::habit_tip(rules, weakness.habit),
                decisions: vec![mistake_item(&game.saved().game, seat, &weakness.example.1)],
            };
            let practice = PracticeRequest {
                name: players::known_as(player),
                topic: weakness.habit.topic(rules),
            };
            HabitItem { example, practice }
        };
        let has_habits = player.level.is_none() && all.len() >= GAMES_FOR_A_CHART;
        let recent = if has_habits { &all[..all.len().min(RECENT_GAMES)] } else { &[] };
        Self {
            accuracy: all.iter().rev().map(|game| game.accuracy).collect(),
            habits: Weakness::find(recent).iter().map(item).collect(),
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
    pub(crate) fn habits(&self) -> &List<HabitItem> {
        &self.imp().habits
    }

    pub(super) fn assess(&self, games: StoredGames, rules: RuleSet, player: Identity) {
        // Nobody waits for the solver if no game is left to review, as with real dice.
        let needs_solver = Solver::is_large(&rules)
            && !Reviews::of(&games, &rules, &player, CHARTED_GAMES).are_ready();
        let solved = *rules;
        let work = move || Skill::of(&games, &rules, &player);
        if needs_solver {
            self.job().run_solved(&solved, self, work, Self::show)
        } else {
            self.job().run(self, work, Self::show)
        }
    }

    fn show(&self, skill: Skill) {
        let games = skill.accuracy.len();
        let has_trend = games >= GAMES_FOR_A_CHART;
        let is_cut_short = games == CHARTED_GAMES;
        let title = gettext("Accuracy over Time");
        let trend = Trend { title, values: skill.accuracy, are_shares: true, is_cut_short };
        let instead = match skill.habits[..] {
            _ if !has_trend => gettext("After three games, this shows which choices cost you most"),
            [] => gettext("Nothing: no habit costs you as much as a point a game"),
            _ => String::new(),
        };
        self.habits().replace(skill.habits);
        let imp = self.imp();
        set_if_new(&imp.has_trend, has_trend, || self.notify_has_trend());
        set_if_new(&imp.instead_of_habits, instead, || self.notify_instead_of_habits());
        set_if_new(&imp.accuracy_chart, has_trend.then(|| trend.chart()), || {
            self.notify_accuracy_chart()
        });
    }
}
