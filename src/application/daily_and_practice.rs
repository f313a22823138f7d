//! Opens the daily game and practice.

use std::path::PathBuf;

use gtk::prelude::*;
use jiff::civil::Date;

use super::{app::Application, game_to_open::GameToOpen, in_view, storage};
use crate::{
    history::{DailyStart, History, identity::Identity},
    model::{
        dates,
        practice::{Course, Exercise},
    },
    rules::Player,
    store::{Daily, SavedGame},
    ui::{dialogs::alerts, history::HistoryWindow, practice::PracticeWindow},
};

/// Opens the person's attempt at that day's game, or else begins one.
pub(super) fn play_daily(application: &Application, name: &str, day: Date) {
    let Some(daily) = Daily::begun(day, dates::today()) else {
        return log::warn!("the game of {day} cannot be played yet");
    };
    let name = in_view::person(application, name);
    let person = Identity::of_person(&name);
    let find =
        move |history: &History| history.files_of_day(daily).read_all().daily_start(&person, day);
    let replay = Daily { is_replay: true, ..daily };
    storage::ask(application, find, move |application, start| match start {
        DailyStart::First => begin_daily(application, name, daily),
        DailyStart::Replay => begin_daily(application, name, replay),
        DailyStart::Resume(path) => resume_daily(application, path.to_path_buf()),
        DailyStart::Unreadable(file) => {
            let Err(error) = file.game() else { return };
            let window = window_for_an_alert(application);
            let application = application.clone();
            let play = move || begin_daily(&application, name, replay);
            alerts::confirm_replay(&window, file.path(), error, play);
        }
    });
}

fn begin_daily(application: &Application, name: String, daily: Daily) {
    let saved = SavedGame::new(daily.new_game(Player::person(name)));
    application.open_game(GameToOpen::new(SavedGame { daily: Some(daily), ..saved }));
    close_history(application);
}

fn resume_daily(application: &Application, path: PathBuf) {
    let open = move |history: &History| GameToOpen::read(history, path);
    storage::ask(application, open, |application, opened| {
        match opened {
            Ok(game) if storage::is_playing(application, game.id) => application.show_turn(),
            Ok(game) => application.open_game(game),
            Err((path, error)) => {
                return alerts::show_cannot_open(&window_for_an_alert(application), &path, &error);
            }
        }
        close_history(application);
    });
}

fn window_for_an_alert(application: &Application) -> gtk::Window {
    application.active_window().unwrap_or_else(|| application.show_new_game().upcast())
}

fn close_history(application: &Application) {
    if let Some(history) = application.window::<HistoryWindow>() {
        history.destroy();
    }
}

pub(super) fn practice(application: &Application, name: String) {
    let (name, rules) = (in_view::person(application, &name), in_view::rules(application));
    let course = Course { history: application.history().clone(), name, rules };
    show_practice(application).model().start_course(course);
}

pub(super) fn try_again(application: &Application, game_file: String) {
    match Exercise::from_file(&game_file) {
        Some(exercise) => show_practice(application).model().try_again(exercise),
        None => log::warn!("there is no position to try again"),
    }
}

fn show_practice(application: &Application) -> PracticeWindow {
    let window = application.window();
    let window = window.unwrap_or_else(|| PracticeWindow::new(application, application.settings()));
    window.present();
    window
}
