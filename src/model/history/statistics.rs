//! The chosen player's record under the chosen rule set, and against each opponent, and everybody's high scores.

use std::cell::{Cell, RefCell};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use super::{HighScoreItem, SkillModel, high_scores};
use crate::{
    history::{
        StoredGames,
        identity::Identity,
        statistics,
        statistics::{HighScore, PlayerRecord, Rivalry},
    },
    i18n::{gettext, ngettext_f, pgettext},
    model::{
        charts::{ChartData, GAMES_FOR_A_CHART, Trend},
        choices::{PlayerList, RulesChoice},
        items::FigureItem,
        objects::{List, TextList, set_if_new},
        worker::Job,
    },
    rules::{RuleSet, USUAL_DICE},
    words::{numbers, players, series},
};

/// Guests who came once would make the list endless.
const MAX_RIVALS: usize = 20;
const GAMES_IN_A_TREND: usize = 10;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::StatisticsModel)]
    pub(crate) struct StatisticsModel {
        pub(super) games: RefCell<StoredGames>,
        #[property(name = "player-names", get, type = TextList, member = names)]
        pub(super) players: RefCell<PlayerList>,
        /// Whom to select once they are among the players.
        pub(super) awaited: RefCell<Option<Identity>>,
        /// Finds everybody who has played.
        #[property(get)]
        players_job: Job,
        #[property(get)]
        pub(super) has_players: Cell<bool>,
        #[property(get, set)]
        selected_player: Cell<u32>,
        /// Whether the selected player is no computer.
        #[property(get)]
        pub(super) is_person: Cell<bool>,
        #[property(get)]
        rules: RulesChoice,
        /// Gives the properties from here to `rivals`.
        #[property(get)]
        record_job: Job,
        /// Whether the player has finished a game under the rule set.
        #[property(get)]
        pub(super) has_record: Cell<bool>,
        /// Whether there are enough games for a chart.
        #[property(get)]
        pub(super) has_trend: Cell<bool>,
        pub(super) highlights: List<FigureItem>,
        pub(super) figures: List<FigureItem>,
        #[property(get)]
        pub(super) has_high_scores: Cell<bool>,
        pub(super) high_scores: List<HighScoreItem>,
        #[property(get)]
        pub(super) scores_chart: RefCell<Option<ChartData>>,
        #[property(get)]
        pub(super) has_rivals: Cell<bool>,
        pub(super) rivals: List<FigureItem>,
        /// Reviews the games, which takes longer than the rest.
        #[property(get)]
        skill: SkillModel,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StatisticsModel {
        const NAME: &str = "FivefoldStatistics";
        type Type = super::StatisticsModel;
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
    /// The best score and the trend.
    pub(crate) fn highlights(&self) -> &List<FigureItem> {
        &self.imp().highlights
    }

    /// Everybody's, the best first.
    pub(crate) fn high_scores(&self) -> &List<HighScoreItem> {
        &self.imp().high_scores
    }

    pub(crate) fn figures(&self) -> &List<FigureItem> {
        &self.imp().figures
    }

    /// Under any rules.
    pub(crate) fn rivals(&self) -> &List<FigureItem> {
        &self.imp().rivals
    }

    /// Keeps the player, or else selects one of the latest finished game, and that game's rules.
    pub(crate) fn set_games(&self, games: StoredGames) {
        let find = move || (statistics::everybody(&games), statistics::rule_sets(&games), games);
        self.players_job().run(self, find, |model, (players, (rule_sets, latest_rules), games)| {
            let latest =
                games.latest_finished().map(|game| game.players().to_vec()).unwrap_or_default();
            let latest = players.iter().find(|player| latest.contains(player)).cloned();
            let wanted = [model.imp().awaited.take(), model.player(), latest];
            set_if_new(&model.imp().has_players, !players.is_empty(), || {
                model.notify_has_players()
            });
            model.imp().games.replace(games);
            let selected =
                model.imp().players.borrow().replace(players, wanted.into_iter().flatten());
            model.set_selected_player(selected);
            model.rules().suggest(rule_sets, &latest_rules);
        });
    }

    pub(crate) fn player(&self) -> Option<Identity> {
        self.imp().players.borrow().get(self.selected_player())
    }

    /// For a name that the next games will have.
    pub(crate) fn select_next(&self, name: &str) {
        self.imp().awaited.replace(Some(Identity::of_person(name)));
    }

    fn find_record(&self) {
        let Some(player) = self.player() else { return };
        let games = self.imp().games.borrow().clone();
        let rules = self.rules().chosen();
        set_if_new(&self.imp().is_person, player.level.is_none(), || self.notify_is_person());
        let count = move || Counted {
            record: PlayerRecord::of(games.games().rev(), &rules, &player),
            rivals: statistics::rivalries(games.games(), &player),
            high_scores: statistics::high_scores(&games, &rules),
            games,
            player,
            rules,
        };
        self.record_job().run(self, count, Self::show_record);
    }

    fn show_record(&self, counted: Counted) {
        let Counted { record, rivals, high_scores, games, player, rules } = counted;
        let imp = self.imp();
        set_if_new(&imp.has_high_scores, !high_scores.is_empty(), || self.notify_has_high_scores());
        self.high_scores().replace(high_scores::items(high_scores));
        self.rivals().replace(rivals.iter().take(MAX_RIVALS).map(rival));
        set_if_new(&imp.has_rivals, !rivals.is_empty(), || self.notify_has_rivals());
        set_if_new(&imp.has_record, !record.scores.is_empty(), || self.notify_has_record());
        let has_trend = record.scores.len() >= GAMES_FOR_A_CHART;
        set_if_new(&imp.has_trend, has_trend, || self.notify_has_trend());
        if !self.has_record() {
            return;
        }
        let scores = Trend {
            title: gettext("Scores over Time"),
            values: record.scores.iter().copied().map(f64::from).collect(),
            are_shares: false,
            is_cut_short: false,
        };
        set_if_new(&imp.scores_chart, Some(scores.chart()), || self.notify_scores_chart());
        self.highlights().replace(highlights(&record));
        self.figures().replace(figures(&rules, &record));
        self.skill().assess(games, rules, player);
    }
}

/// What a worker has found in the `games` for a `player` and `rules`.
struct Counted {
    record: PlayerRecord,
    rivals: Vec<(Identity, Rivalry)>,
    high_scores: Vec<HighScore>,
    games: StoredGames,
    player: Identity,
    rules: RuleSet,
}

fn rival((opponent, rivalry): &(Identity, Rivalry)) -> FigureItem {
    let (tally, details) = series::rivalry(rivalry);
    FigureItem::new(players::known_as(opponent), tally).with_subtitle(details)
}

fn highlights(record: &PlayerRecord) -> impl Iterator<Item = FigureItem> {
    let best = record.best.map_or("–".into(), numbers::whole);
    [FigureItem::new(pgettext("statistics", "Best score"), best)]
        .into_iter()
        .chain(trend(&record.scores))
}

/// The latest games against as many before them. `scores` are oldest first.
fn trend(scores: &[u16]) -> Option<FigureItem> {
    let count = (scores.len() / 2).min(GAMES_IN_A_TREND);
    if count < 2 {
        return None;
    }
    let average =
        |games: &[u16]| (games.iter().copied().map(f64::from).sum::<f64>() / count as f64).round();
    let mut stretches = scores.rchunks_exact(count);
    let now = average(stretches.next()?);
    let before = average(stretches.next()?);
    let meaning = ngettext_f(
        "The last {n} game averages {now}, against {before} before",
        "The last {n} games average {now}, against {before} before",
        count as u32,
        &[("now", &numbers::whole(now)), ("before", &numbers::whole(before))],
    );
    // Translators: whether a player's scores are rising or falling.
    Some(FigureItem::new(gettext("Trend"), numbers::signed(now - before, 0)).with_subtitle(meaning))
}

fn figures(rules: &RuleSet, record: &PlayerRecord) -> impl Iterator<Item = FigureItem> {
    let games = record.scores.len() as f64;
    let all_alike = match rules.dice_count() {
        // Translators: this and the next count the turns that ended with all dice alike.
        USUAL_DICE => gettext("Turns with five alike"),
        _ => gettext("Turns with six alike"),
    };
    let mut figures = vec![
        (pgettext("statistics", "Games"), numbers::whole(games)),
        (pgettext("statistics", "Average"), numbers::decimal(record.average(), 1)),
        (all_alike, numbers::whole(record.yahtzees)),
    ];
    if let Some(wins) = record.wins {
        figures.insert(1, (pgettext("statistics", "Wins"), numbers::whole(wins)));
    }
    if rules.has_upper_bonus() {
        figures.push((
            // Translators: the share of games in which the upper bonus was earned.
            pgettext("statistics", "Bonus rate"),
            numbers::percent(f64::from(record.upper_bonuses) / games),
        ));
    }
    figures.into_iter().map(|(title, figure)| FigureItem::new(title, figure))
}

#[test]
fn a_trend_compares_the_latest_games_with_as_many_before() {
    assert_eq!(trend(&[100, 200, 300]), None);
    let found = trend(&[999, 100, 111, 200, 220]).unwrap();
    assert_eq!(
        [found.figure, found.subtitle],
        ["+104", "The last 2 games average 210, against 106 before"]
    );
}

#[test]
fn somebody_who_has_only_played_alone_is_shown_no_wins() {
    let shows_wins = |wins| {
        let record = PlayerRecord { scores: vec![200], wins, ..PlayerRecord::default() };
        figures(RuleSet::standard(), &record).any(|figure| figure.title == "Wins")
    };
    assert_eq!([None, Some(0)].map(shows_wins), [false, true]);
}
