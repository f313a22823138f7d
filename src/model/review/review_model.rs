//! What the review shows: the course of the game, and the details of the chosen player.

use std::cell::{Cell, OnceCell, RefCell};

use glib::subclass::prelude::*;
use gtk::{gio, prelude::*};

use super::decisions::{self, DecisionItem, TurnItem};
use crate::{
    i18n::{gettext, gettext_f, pgettext},
    model::{
        game::GameModel,
        items::{ChartData, FigureItem, Plot, Series},
        job::Job,
        objects::{list_item, replace_all, replace_texts, set_and_notify},
    },
    rules::{Game, Seat},
    strategy::{Review, Solver},
    words::{join, numbers, players, verdict::verdict},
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

    #[derive(glib::Properties)]
    #[properties(wrapper_type = super::ReviewModel)]
    pub(crate) struct ReviewModel {
        /// The game, and each seat's review.
        pub(super) reviewed: OnceCell<(Game, Vec<Review>)>,
        #[property(get)]
        job: Job,
        #[property(get)]
        pub(super) has_opponents: Cell<bool>,
        #[property(get)]
        player_names: gio::ListStore,
        #[property(get, set)]
        selected_player: Cell<u32>,
        /// Whether luck or play decided the game.
        #[property(get)]
        pub(super) verdict: RefCell<String>,
        /// The figures behind the verdict.
        #[property(get)]
        pub(super) reasons: RefCell<String>,
        #[property(get)]
        pub(super) chart: RefCell<Option<ChartData>>,
        #[property(get)]
        legend: gio::ListStore,
        #[property(get)]
        pub(super) has_mistakes: Cell<bool>,
        /// Costliest first.
        #[property(get)]
        mistakes: gio::ListStore,
        /// These add up to the score.
        #[property(get)]
        sum: gio::ListStore,
        #[property(get)]
        turns: gio::ListStore,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ReviewModel {
        const NAME: &str = "FivefoldReview";
        type Type = super::ReviewModel;

        fn new() -> Self {
            Self {
                reviewed: OnceCell::new(),
                job: Job::default(),
                has_opponents: Cell::default(),
                player_names: gio::ListStore::new::<gtk::StringObject>(),
                selected_player: Cell::default(),
                verdict: RefCell::default(),
                reasons: RefCell::default(),
                chart: RefCell::default(),
                legend: gio::ListStore::new::<LegendItem>(),
                has_mistakes: Cell::default(),
                mistakes: gio::ListStore::new::<DecisionItem>(),
                sum: gio::ListStore::new::<FigureItem>(),
                turns: gio::ListStore::new::<TurnItem>(),
            }
        }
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
        let work = move || {
            let solver = Solver::cached(game.rules());
            let reviews = game.setup().seats().map(|seat| solver.review(&game, seat)).collect();
            (game, reviews)
        };
        self.job().run(self, work, move |model, (game, reviews): (Game, Vec<_>)| {
            let seats = || game.setup().seats();
            let titles = seats().map(|seat| players::name_with_level(&game, seat));
            replace_texts(&model.player_names(), titles);
            let names = seats().map(|seat| players::name(&game, seat));
            replace_all(
                &model.legend(),
                places.iter().zip(names).map(|(place, name)| LegendItem::new(*place, name)),
            );
            set_and_notify!(model,
                has_opponents: seats().count() > 1,
                chart: Some(course(&game, &reviews, &places)),
            );
            model.imp().reviewed.get_or_init(|| (game, reviews));
            model.set_selected_player(seat.index() as u32);
        });
    }

    fn show_selected_player(&self) {
        let Some((game, reviews)) = self.imp().reviewed.get() else { return };
        let Some(seat) = game.setup().seats().nth(self.selected_player() as usize) else { return };
        let review = &reviews[seat.index()];
        let (verdict, reasons) = verdict(game, reviews, seat);
        let mistakes = decisions::costliest(review);
        set_and_notify!(self, verdict: verdict, reasons: reasons, has_mistakes: !mistakes.is_empty());
        replace_all(&self.mistakes(), mistakes);
        replace_all(&self.sum(), sum(review, game.sheet(seat).total()));
        replace_all(&self.turns(), review.turns.iter().enumerate().map(decisions::turn));
    }
}

/// The final score that each player was heading for, round by round.
fn course(game: &Game, reviews: &[Review], places: &[u32]) -> ChartData {
    let (mut series, mut spoken) = (Vec::new(), vec![gettext("How the Game Went")]);
    for (seat, review) in game.setup().seats().zip(reviews) {
        let name = players::name_in_sentence(game, seat);
        let scores = join::with_commas(review.course().map(numbers::whole));
        // Translators: a chart read out: a player, and a list of numbers.
        spoken.push(gettext_f("{name}: {values}", &[("name", &name), ("values", &scores)]));
        let place = places[seat.index()] as usize;
        series.push(Series { seat: place, values: review.course().collect() });
    }
    // Translators: the two ends of a chart of a game.
    let ends = [pgettext("chart", "Start"), pgettext("chart", "Last round")];
    ChartData { plot: Plot::Lines { series, ends }, description: join::sentences(spoken) }
}

fn sum(review: &Review, score: u16) -> [FigureItem; 4] {
    // Luck takes up the rounding, so that the figures shown add up.
    let [expected, lost] =
        [review.expected, review.lost()].map(|value| (value * 10.0).round() / 10.0);
    let luck = f64::from(score) - expected + lost;
    [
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
        FigureItem::new(pgettext("table", "Final score"), String::new(), score.to_string()),
    ]
}
