//! What the review shows: the course of the game, and the details of the chosen player.

use std::cell::{Cell, OnceCell, RefCell};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use super::{
    charts::Charts,
    decisions::{self, DecisionItem, TurnItem},
};
use crate::{
    i18n::{gettext, pgettext},
    model::{
        game::GameModel,
        items::{ChartData, FigureItem},
        job::Job,
        objects::{ListOf, list_item, replace_all, replace_texts, set_and_notify},
    },
    rules::{Game, Seat},
    strategy::{Advisor, GameReview, PlayerReview, Solver},
    words::{numbers, players, verdict},
};

list_item! {
    /// Says whose line of the chart is whose.
    LegendItem in legend_item {
        seat: u32,
        name: String,
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::ReviewModel)]
    pub(crate) struct ReviewModel {
        pub(super) reviewed: OnceCell<(Game, GameReview)>,
        #[property(get)]
        job: Job,
        #[property(get)]
        pub(super) has_opponents: Cell<bool>,
        #[property(get)]
        player_names: ListOf<gtk::StringObject>,
        #[property(get, set)]
        selected_player: Cell<u32>,
        /// Whether luck or play decided the game.
        #[property(get)]
        pub(super) verdict: RefCell<String>,
        /// The figures behind the verdict.
        #[property(get)]
        pub(super) reasons: RefCell<String>,
        #[property(get)]
        pub(super) points_chart: RefCell<Option<ChartData>>,
        /// `None` without opponents.
        #[property(get)]
        pub(super) chances_chart: RefCell<Option<ChartData>>,
        #[property(get)]
        pub(super) turning_point: RefCell<String>,
        /// A figure for each player.
        #[property(get)]
        accuracy: ListOf<FigureItem>,
        #[property(get)]
        legend: ListOf<LegendItem>,
        #[property(get)]
        pub(super) has_mistakes: Cell<bool>,
        /// Costliest first.
        #[property(get)]
        mistakes: ListOf<DecisionItem>,
        /// These add up to the score.
        #[property(get)]
        sum: ListOf<FigureItem>,
        #[property(get)]
        turns: ListOf<TurnItem>,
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
    /// Reviews every player, and then selects the one in `seat`. Call it once.
    pub(crate) fn review(&self, game: &GameModel, seat: Seat) {
        let seats = game.game().setup().seats();
        let places: Vec<_> = seats.map(|seat| game.player(seat).place()).collect();
        let game = Game::clone(&game.game());
        let work = move || (Advisor::new(Solver::cached(game.rules())).review(&game), game);
        self.job().run(self, work, move |model, (review, game)| {
            model.show_table(&game, &review, &places);
            model.imp().reviewed.get_or_init(|| (game, review));
            model.set_selected_player(seat.index() as u32);
        });
    }

    /// What is the same whoever is selected.
    fn show_table(&self, game: &Game, review: &GameReview, places: &[u32]) {
        let seats = || game.setup().seats();
        let titles = seats().map(|seat| players::name_with_level(game, seat));
        replace_texts(&self.player_names(), titles);
        let name = |seat: Seat| players::name(game, seat);
        replace_all(
            &self.legend(),
            seats().map(|seat| LegendItem::new(places[seat.index()], name(seat))),
        );
        let accuracy = seats().zip(&review.players).map(|(seat, player)| {
            let (figure, meaning) = verdict::accuracy(player);
            FigureItem::new(name(seat), meaning, figure)
        });
        replace_all(&self.accuracy(), accuracy);
        let (charts, winner) = (Charts { game, review, places }, game.ranking()[0]);
        let turn = review.turning_point(winner);
        let turning_point =
            turn.and_then(|turn| verdict::turning_point(game, review, turn, winner));
        set_and_notify!(self,
            has_opponents: places.len() > 1,
            points_chart: Some(charts.points()),
            chances_chart: turn.map(|_| charts.chances(turn)),
            turning_point: turning_point.unwrap_or_default(),
        );
    }

    fn show_selected_player(&self) {
        let Some((game, review)) = self.imp().reviewed.get() else { return };
        let Some(seat) = game.setup().seats().nth(self.selected_player() as usize) else { return };
        let (verdict, reasons) = verdict::verdict(game, &review.players, seat);
        let player = &review.players[seat.index()];
        let mistakes = decisions::costliest(game, player);
        set_and_notify!(self, verdict: verdict, reasons: reasons, has_mistakes: !mistakes.is_empty());
        replace_all(&self.mistakes(), mistakes);
        replace_all(&self.sum(), sum(player, game.sheet(seat).total()));
        replace_all(&self.turns(), decisions::turns(game, player));
    }
}

fn sum(review: &PlayerReview, score: u16) -> Vec<FigureItem> {
    // Luck takes up the rounding, so that the figures shown add up.
    let [expected, lost, spent] =
        [review.points.expected, review.points_lost(), review.points_spent()]
            .map(|value| (value * 10.0).round() / 10.0);
    let luck = f64::from(score) - expected + lost + spent;
    let mut lines = vec![
        FigureItem::new(
            // Translators: playing without a mistake. The first line of a sum.
            gettext("Perfect play"),
            gettext("Its average score under these rules"),
            numbers::decimal(expected, 1),
        ),
        FigureItem::new(
            pgettext("table", "Luck"),
            gettext("What the dice added or took away"),
            numbers::signed(luck, 1),
        ),
        FigureItem::new(
            gettext("Points lost"),
            gettext("What better choices were worth"),
            numbers::signed(-lost, 1),
        ),
    ];
    if spent > 0.0 {
        lines.push(FigureItem::new(
            // Translators: a line of a sum of points.
            gettext("Playing to win"),
            gettext("Points rightly given up for a better chance to win"),
            numbers::signed(-spent, 1),
        ));
    }
    lines.push(FigureItem::new(pgettext("table", "Final score"), String::new(), score.to_string()));
    lines
}
