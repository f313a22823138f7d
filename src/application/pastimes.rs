//! Opens the daily game and practice.

use gtk::prelude::*;
use jiff::civil::Date;

use super::{app::Application, game_to_open::GameToOpen, in_view, storage};
use crate::{
    model::{
        dates,
        practice::{Course, Exercise},
    },
    rules::Player,
    store::{Attempts, Daily, SavedGame, Store, identity::Identity},
    ui::{dialogs::alerts, history::HistoryWindow, practice::PracticeWindow},
};

/// Opens the person's first attempt at that day's game, or else begins it.
pub(super) fn play_daily(application: &Application, name: &str, day: Date) {
    let Some(daily) = Daily::begun(day, dates::today()) else {
        return log::warn!("the game of {day} cannot be played yet");
    };
    let name = in_view::person(application, name);
    let person = Identity::of_person(&name);
    let open = move |store: &Store| {
        let listing = store.list_daily(daily);
        let games: Vec<_> = listing.readable().collect();
        let attempts = Attempts::of(games.iter().map(|(path, saved)| (*path, saved)), &person);
        attempts.0.get(&day).map(|(path, _)| GameToOpen::read(store, path.into()))
    };
    storage::ask(application, open, move |application, attempt| {
        match attempt {
            Some(Ok(game)) if storage::is_playing(application, game.id) => application.show_turn(),
            Some(Ok(game)) => application.open_game(game),
            Some(Err((path, error))) => {
                return alerts::show_cannot_open(&application.show_new_game(), &path, &error);
            }
            None => {
                let saved = SavedGame::new(daily.new_game(Player::person(name)));
                application.open_game(GameToOpen::new(SavedGame { daily: Some(daily), ..saved }));
            }
        }
        if let Some(history) = application.window::<HistoryWindow>() {
            history.destroy();
        }
    });
}

pub(super) fn practice(application: &Application, name: String) {
    let (name, rules) = (in_view::person(application, &name), in_view::rules(application));
    let course = Course { store: application.store().clone(), name, rules };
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
