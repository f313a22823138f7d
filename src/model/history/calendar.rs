//! One person's daily games, a month at a time.

use std::{
    cell::{Cell, RefCell},
    path::PathBuf,
};

use glib::subclass::prelude::*;
use gtk::prelude::*;
use jiff::{ToSpan, civil::Date};

use crate::{
    history::{Attempts, PastGame, StoredGames, identity::Identity, statistics},
    i18n::gettext,
    model::{
        choices::PlayerList,
        dates,
        objects::{List, TextList, set_if_new},
        worker::Job,
    },
    rules::Daily,
    words::{daily, join, players},
};

const WEEK: usize = 7;

#[derive(Clone)]
pub(crate) struct DayItem {
    pub(crate) date: Date,
    /// The score, or a sign that the game is under way; empty if there is no game.
    pub(crate) score: String,
    pub(crate) finished: bool,
    /// For a game that does not count for the streak.
    pub(crate) icon: Option<&'static str>,
    pub(crate) today: bool,
    pub(crate) playable: bool,
    /// All of it, for a screen reader.
    pub(crate) description: String,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::CalendarModel)]
    pub(crate) struct CalendarModel {
        /// Only the daily ones.
        pub(super) games: RefCell<Vec<PastGame>>,
        /// The day that it was when the month was laid out.
        pub(super) today: Cell<Date>,
        /// Counted back from today's.
        pub(super) months_ago: Cell<i32>,
        #[property(get)]
        job: Job,
        #[property(name = "player-names", get, type = TextList, member = names)]
        pub(super) people: RefCell<PlayerList>,
        #[property(get)]
        pub(super) has_people: Cell<bool>,
        #[property(get, set)]
        selected_player: Cell<u32>,
        #[property(get)]
        pub(super) streak: RefCell<String>,
        /// Whether today's game has not been finished.
        #[property(get)]
        pub(super) can_play_today: Cell<bool>,
        #[property(get)]
        pub(super) month: RefCell<String>,
        #[property(get)]
        pub(super) has_next_month: Cell<bool>,
        pub(super) weekdays: List<String>,
        pub(super) days: List<Option<DayItem>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CalendarModel {
        const NAME: &str = "FivefoldCalendar";
        type Type = super::CalendarModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for CalendarModel {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().connect_selected_player_notify(super::CalendarModel::lay_out);
        }
    }
}

glib::wrapper! {
    pub(crate) struct CalendarModel(ObjectSubclass<imp::CalendarModel>);
}

impl CalendarModel {
    pub(crate) fn weekdays(&self) -> &List<String> {
        &self.imp().weekdays
    }

    /// From the first day of the month's first week. The days before the month's first are `None`.
    pub(crate) fn days(&self) -> &List<Option<DayItem>> {
        &self.imp().days
    }

    /// Keeps the person, or else selects whoever played a daily game last.
    pub(crate) fn set_games(&self, games: StoredGames) {
        let find = move || {
            let daily = games.games().filter(|game| game.daily().is_some());
            (statistics::everybody(&games), daily.cloned().collect::<Vec<_>>())
        };
        self.job().run(self, find, |model, (mut people, games)| {
            people.retain(|player| player.level.is_none());
            set_if_new(&model.imp().has_people, !people.is_empty(), || model.notify_has_people());
            let latest = games.first().map(|game| game.players().to_vec());
            let wanted = model.person().into_iter().chain(latest.unwrap_or_default());
            let selected = model.imp().people.borrow().replace(people, wanted);
            model.imp().games.replace(games);
            model.set_selected_player(selected);
        });
    }

    /// For when midnight may have passed.
    pub(crate) fn check_date(&self) {
        if self.job().done() && self.imp().today.get() != dates::today() {
            self.lay_out();
        }
    }

    /// Not beyond today's month.
    pub(crate) fn turn_page(&self, months: i32) {
        self.imp().months_ago.update(|ago| (ago - months).max(0));
        self.lay_out();
    }

    /// The name to play under; empty if nobody has played anything yet.
    pub(crate) fn name(&self) -> String {
        self.person().as_ref().map(players::known_as).unwrap_or_default()
    }

    /// That of the game which counts for `day`.
    pub(crate) fn file_of(&self, day: Date) -> Option<PathBuf> {
        let games = self.imp().games.borrow();
        Some(Attempts::of(games.iter(), &self.person()?).0.get(&day)?.path.to_path_buf())
    }

    fn person(&self) -> Option<Identity> {
        self.imp().people.borrow().get(self.selected_player())
    }

    fn lay_out(&self) {
        let games = self.imp().games.borrow().clone();
        let today = dates::today();
        self.imp().today.set(today);
        let person = self.person().unwrap_or_else(|| Identity::of_person(""));
        let attempts = Attempts::of(games.iter(), &person);
        let game_of = |day: Date| attempts.0.get(&day).copied();
        let months_ago = self.imp().months_ago.get();
        let first = today.first_of_month().saturating_sub(months_ago.months());
        let blanks = first.weekday().since(dates::first_weekday());
        let days = first.saturating_sub(blanks.days()).series(1.day());
        self.weekdays().replace(days.clone().take(WEEK).map(dates::short_weekday));
        let item = |day: Date| (day >= first).then(|| day_item(day, today, game_of(day)));
        self.days().replace(days.take_while(|day| *day <= first.last_of_month()).map(item));
        let streak = match attempts.streak(today) {
            _ if attempts.0.is_empty() => gettext("No Daily Games Yet"),
            0 => gettext("Daily Game"),
            days => daily::streak(days),
        };
        let imp = self.imp();
        set_if_new(&imp.streak, streak, || self.notify_streak());
        set_if_new(&imp.can_play_today, !game_of(today).is_some_and(PastGame::is_over), || {
            self.notify_can_play_today()
        });
        set_if_new(&imp.month, dates::month(first), || self.notify_month());
        set_if_new(&imp.has_next_month, months_ago > 0, || self.notify_has_next_month());
    }
}

fn day_item(day: Date, today: Date, played: Option<&PastGame>) -> DayItem {
    let game = played.map(|played| played.saved().game);
    let daily = played.and_then(PastGame::daily);
    let score = match &game {
        Some(game) if game.is_over() => game.sheet(game.seat()).total().to_string(),
        Some(_) => "…".into(),
        None => String::new(),
    };
    let is_to_come = game.is_none() && day > today;
    let state = if is_to_come { String::new() } else { daily::progress(game.as_ref()) };
    let name = if day == today { gettext("Today") } else { dates::weekday(day) };
    let marks = daily.map(daily::marks).unwrap_or_default();
    DayItem {
        date: day,
        score,
        finished: played.is_some_and(PastGame::is_over),
        icon: mark_icon(daily),
        today: day == today,
        playable: day <= today || played.is_some(),
        description: join::sentences([join::with_commas([name, dates::date(day)]), state, marks]),
    }
}

fn mark_icon(daily: Option<Daily>) -> Option<&'static str> {
    match daily {
        Some(Daily { is_replay: true, .. }) => Some("view-refresh-symbolic"),
        Some(Daily { is_late: true, .. }) => Some("fivefold-clock-symbolic"),
        _ => None,
    }
}
