//! Opens the daily game and practice.

use jiff::civil::Date;

use super::{
    app::{Application, GameToOpen},
    storage, visible_player,
};
use crate::{
    history::{DailyStart, History, identity::Identity},
    model::{
        dates,
        practice::{Course, Exercise},
    },
    rules::{Daily, Game, Setup},
    ui::{dialogs::alerts, practice::PracticeWindow},
};

/// Opens the person's attempt at that day's game, or else begins one.
pub(super) fn play_daily(application: &Application, name: &str, day: Date) {
    let Some(daily) = Daily::begun(day, dates::today()) else {
        return log::warn!("the game of {day} cannot be played yet");
    };
    let name = visible_player::name(application, name);
    let person = Identity::of_person(&name);
    let running = application.session().map(|session| session.model().game());
    let interrupts = running
        .is_some_and(|game| game.has_begun() && !game.is_over() && game.setup().daily().is_none());
    let find = move |history: &History| {
        let interrupted =
            interrupts.then(|| history.store().flush()).and_then(|_| history.open_game());
        (history.files_of_day(daily).read_all().daily_start(&person, day), interrupted)
    };
    storage::ask(application, find, move |application, (start, interrupted)| {
        if interrupts {
            application.keep_game(interrupted);
        }
        start_daily(application, name, daily, start);
    });
}

fn start_daily(application: &Application, name: String, daily: Daily, start: DailyStart) {
    let replay = Daily { is_replay: true, ..daily };
    match start {
        DailyStart::First => begin_daily(application, name, daily),
        DailyStart::Replay => begin_daily(application, name, replay),
        DailyStart::Resume(path) => storage::resume_game(application, path.to_path_buf()),
        DailyStart::Unreadable(file) => {
            let Err(error) = file.game() else { return };
            let window = storage::window_for_an_alert(application);
            let application = application.clone();
            let play = move || begin_daily(&application, name, replay);
            alerts::confirm_replay(&window, file.path(), error, play);
        }
    }
}

fn begin_daily(application: &Application, name: String, daily: Daily) {
    application.open_game(GameToOpen::new(Game::new(Setup::of_daily(daily, &name), daily.seed())));
    storage::close_history(application);
}

pub(super) fn practice(application: &Application, name: String) {
    let name = visible_player::name(application, &name);
    let rules = visible_player::rules(application);
    let course = Course { history: application.history().clone(), name, rules };
    show_practice(application).model().start_course(course);
}

pub(super) fn try_again(application: &Application, exercise: Exercise) {
    show_practice(application).model().try_again(exercise);
}

fn show_practice(application: &Application) -> PracticeWindow {
    let window = application.window();
    let window = window.unwrap_or_else(|| PracticeWindow::new(application, application.settings()));
    application.present_over_game(&window);
    window
}
