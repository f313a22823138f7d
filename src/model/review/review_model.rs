//! What the review shows: the course of the game, and the details of the chosen player.

use std::cell::{Cell, OnceCell, RefCell};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use super::{
    decisions::{DecisionItem, TurnItem},
    player_review::PlayerReview,
};
use crate::{
    i18n::{gettext, gettext_f, pgettext},
    model::{
        charts::{ChartData, Plot, Series},
        game::GameModel,
        items::FigureItem,
        objects::{List, TextList, set_if_new},
        practice::PracticeRequest,
        worker::Job,
    },
    rules::{Game, Seat},
    strategy::{Advisor, GameReview},
    words::{join, numbers, players, review, table_changes},
};

/// Says whose line of the chart is whose.
#[derive(Clone)]
pub(crate) struct LegendItem {
    pub(crate) color: usize,
    pub(crate) name: String,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::ReviewModel)]
    pub(crate) struct ReviewModel {
        pub(super) reviewed: OnceCell<Vec<PlayerReview>>,
        #[property(get)]
        job: Job,
        #[property(get)]
        pub(super) has_opponents: Cell<bool>,
        #[property(get)]
        player_names: TextList,
        #[property(get, set)]
        selected_player: Cell<u32>,
        /// That of the selected player.
        #[property(get)]
        pub(super) player_name: RefCell<String>,
        /// Whether luck or play decided the game.
        #[property(get)]
        pub(super) verdict: RefCell<String>,
        /// The figures behind the verdict.
        #[property(get)]
        pub(super) reasons: RefCell<String>,
        /// One thing done well; empty if there is none.
        #[property(get)]
        pub(super) praise: RefCell<String>,
        #[property(get)]
        pub(super) praise_text: RefCell<String>,
        /// One thing to learn; empty if there is none.
        #[property(get)]
        pub(super) lesson: RefCell<String>,
        #[property(get)]
        pub(super) lesson_text: RefCell<String>,
        #[property(get)]
        pub(super) points_chart: RefCell<Option<ChartData>>,
        /// `None` without opponents.
        #[property(get)]
        pub(super) chances_chart: RefCell<Option<ChartData>>,
        #[property(get)]
        pub(super) turning_point: RefCell<String>,
        pub(super) accuracy: List<FigureItem>,
        pub(super) legend: List<LegendItem>,
        #[property(get)]
        pub(super) has_mistakes: Cell<bool>,
        pub(super) mistakes: List<DecisionItem>,
        pub(super) sum: List<FigureItem>,
        pub(super) turns: List<TurnItem>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ReviewModel {
        const NAME: &str = "FivefoldReview";
        type Type = super::ReviewModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for ReviewModel {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().connect_selected_player_notify(super::ReviewModel::show_selected_player);
        }
    }
}

glib::wrapper! {
    pub(crate) struct ReviewModel(ObjectSubclass<imp::ReviewModel>);
}

impl ReviewModel {
    /// A figure for each player.
    pub(crate) fn accuracy(&self) -> &List<FigureItem> {
        &self.imp().accuracy
    }

    pub(crate) fn legend(&self) -> &List<LegendItem> {
        &self.imp().legend
    }

    /// Costliest first.
    pub(crate) fn mistakes(&self) -> &List<DecisionItem> {
        &self.imp().mistakes
    }

    /// These add up to the score.
    pub(crate) fn sum(&self) -> &List<FigureItem> {
        &self.imp().sum
    }

    pub(crate) fn turns(&self) -> &List<TurnItem> {
        &self.imp().turns
    }

    /// Reviews every player, and then selects the one in `seat`. Call it once.
    pub(crate) fn review(&self, game: &GameModel, seat: Seat) {
        let hints = game.hinted_turns();
        let game = Game::clone(&game.game());
        let rules = **game.rules();
        let work = move || {
            let review = Advisor::shared(game.rules()).review_game(&game);
            let players =
                game.setup().seats().map(|seat| PlayerReview::new(&game, &review, seat, &hints));
            (players.collect(), review, game)
        };
        self.job().run_solved(&rules, self, work, move |model, (players, review, game)| {
            model.show_table(&game, &review);
            model.imp().reviewed.get_or_init(|| players);
            model.set_selected_player(seat.index() as u32);
        });
    }

    /// The practice for the selected player's lesson.
    pub(crate) fn practice(&self) -> Option<PracticeRequest> {
        self.selected()?.practice.clone()
    }

    fn selected(&self) -> Option<&PlayerReview> {
        self.imp().reviewed.get()?.get(self.selected_player() as usize)
    }

    /// What is the same whoever is selected.
    fn show_table(&self, game: &Game, review: &GameReview) {
        let seats = || game.setup().seats();
        let titles = seats().map(|seat| {
            let note = game.setup().is_person(seat).then(|| table_changes::note(game, seat));
            join::with_dots([players::name_with_level(game, seat), note.unwrap_or_default()])
        });
        self.player_names().replace(titles);
        let name = |seat: Seat| players::name(game, seat);
        self.legend().replace(
            seats().map(|seat| LegendItem { color: game.setup().color(seat), name: name(seat) }),
        );
        let accuracy = seats().zip(&review.players).map(|(seat, player)| {
            let (figure, meaning) = review::accuracy(player);
            FigureItem::new(name(seat), figure).with_subtitle(meaning)
        });
        self.accuracy().replace(accuracy);
        let charts = Charts { game, review };
        let winner = game.ranking()[0];
        let turn = review.turning_point(winner);
        let turning_point = turn.and_then(|turn| review::turning_point(game, review, turn, winner));
        let imp = self.imp();
        set_if_new(&imp.has_opponents, review.players.len() > 1, || self.notify_has_opponents());
        set_if_new(&imp.points_chart, Some(charts.points()), || self.notify_points_chart());
        set_if_new(&imp.chances_chart, game.has_opponents().then(|| charts.chances(turn)), || {
            self.notify_chances_chart()
        });
        set_if_new(&imp.turning_point, turning_point.unwrap_or_default(), || {
            self.notify_turning_point()
        });
    }

    fn show_selected_player(&self) {
        let Some(player) = self.selected() else { return };
        let imp = self.imp();
        set_if_new(&imp.player_name, player.name.clone(), || self.notify_player_name());
        set_if_new(&imp.verdict, player.verdict.title.clone(), || self.notify_verdict());
        set_if_new(&imp.reasons, player.verdict.text.clone(), || self.notify_reasons());
        set_if_new(&imp.praise, player.praise.title.clone(), || self.notify_praise());
        set_if_new(&imp.praise_text, player.praise.text.clone(), || self.notify_praise_text());
        set_if_new(&imp.lesson, player.lesson.title.clone(), || self.notify_lesson());
        set_if_new(&imp.lesson_text, player.lesson.text.clone(), || self.notify_lesson_text());
        set_if_new(&imp.has_mistakes, !player.moments.is_empty(), || self.notify_has_mistakes());
        self.mistakes().replace(player.moments.clone());
        self.sum().replace(player.sum.clone());
        self.turns().replace(player.turns.clone());
    }
}

/// The course of a game, in points and in chances to win.
struct Charts<'a> {
    game: &'a Game,
    review: &'a GameReview,
}

impl Charts<'_> {
    /// The final score that each player was heading for, round by round.
    fn points(&self) -> ChartData {
        let course = |seat: Seat| self.review.players[seat.index()].course();
        let series = self.series(|seat| course(seat).collect());
        ChartData {
            plot: Plot::Lines { series, ends: ends(), are_shares: false, marked: None },
            description: self.spoken(gettext("How the Game Went"), |seat| {
                course(seat).map(numbers::whole).collect()
            }),
        }
    }

    /// Drawn turn by turn, and read out round by round.
    fn chances(&self, turning_point: Option<usize>) -> ChartData {
        let course = |seat: Seat| {
            self.review.chances.iter().map(move |chances| chances[seat.index()].unwrap_or_default())
        };
        let series = self.series(|seat| course(seat).collect());
        let by_round = |seat| {
            course(seat)
                .step_by(self.review.players.len())
                .map(|share| numbers::chance(share, 0))
                .collect()
        };
        ChartData {
            plot: Plot::Lines { series, ends: ends(), are_shares: true, marked: turning_point },
            description: self.spoken(gettext("Chance to Win"), by_round),
        }
    }

    fn series(&self, values: impl Fn(Seat) -> Vec<f64>) -> Vec<Series> {
        let setup = self.game.setup();
        setup
            .seats()
            .map(|seat| Series { color: setup.color(seat), values: values(seat) })
            .collect()
    }

    fn spoken(&self, title: String, values: impl Fn(Seat) -> Vec<String>) -> String {
        let lines = self.game.setup().seats().map(|seat| {
            let name = players::name_in_sentence(self.game, seat);
            let values = join::with_commas(values(seat));
            // Translators: a chart read out: a player, and a list of numbers.
            gettext_f("{name}: {values}", &[("name", &name), ("values", &values)])
        });
        join::sentences([title].into_iter().chain(lines))
    }
}

fn ends() -> [String; 2] {
    // Translators: the two ends of a chart of a game.
    [pgettext("chart", "Start"), pgettext("chart", "Last round")]
}
