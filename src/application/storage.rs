//! The application's use of the store. The main thread never waits for it here.

use std::{path::PathBuf, time::Duration};

use adw::prelude::*;
use gtk::gio;

use super::{app::Application, game_to_open::GameToOpen};
use crate::{
    history::History,
    i18n::{gettext, gettext_f},
    model::worker,
    store::{Folder, GameId, KeptRules, LoadError, Notice, RecordEntry, SavedGame, Store},
    ui::{dialogs::alerts, history::HistoryWindow, input::actions::Action, player::PlayerWindow},
    words::errors,
};

pub(super) fn start(application: &Application) {
    application.set_store(Store::start(Folder::of_user(), |notice| {
        let mut notice = Some(notice);
        // Ahead of any answer that the store gives later.
        glib::idle_add_full(glib::Priority::HIGH, move || {
            let application = gio::Application::default().and_downcast::<Application>();
            if let (Some(application), Some(notice)) = (application, notice.take()) {
                on_notice(&application, notice);
            }
            glib::ControlFlow::Break
        });
    }));
    let old_house_rules = application.settings().old_house_rules();
    if !old_house_rules.is_empty() {
        application.store().move_from_settings(old_house_rules);
    }
    application.connect_window_added(|_, window| {
        // A player's window closes its game, which asks too.
        if !window.is::<PlayerWindow>() {
            window.connect_close_request(quit_if_last);
        }
    });
}

/// Goes on with the game that was open, or else offers a new one.
pub(super) fn resume_last_game(application: &Application) {
    let open = |history: &History| history.open_game().map(|path| GameToOpen::read(history, path));
    ask(application, open, |application, answer| match answer {
        Some(Ok(game)) if is_worth_resuming(&game.saved) => application.open_game(game),
        Some(Err((path, error))) => {
            alerts::show_cannot_open(&application.show_new_game(), &path, &error);
            application.store().set_open_game(None);
        }
        _ => drop(application.show_new_game()),
    });
}

/// A finished game is resumed only while its series may still go on that evening.
fn is_worth_resuming(saved: &SavedGame) -> bool {
    let is_recent = saved.updated.elapsed().is_ok_and(|since| since < Duration::from_hours(6));
    !saved.game.is_over() || (is_recent && !saved.game.series.is_empty())
}

/// Asks the store anew: the history's copy may be older than the last move.
pub(super) fn resume_game(application: &Application, path: PathBuf) {
    let find_interrupted = finding_interrupted(application);
    let open = move |history: &History| {
        let interrupted = find_interrupted(history);
        Ok(GameToOpen { interrupted, ..GameToOpen::read(history, path)? })
    };
    ask(application, open, |application, opened: Result<_, (PathBuf, LoadError)>| match opened {
        Ok(game) if is_playing(application, game.id) => {
            application.show_turn();
            close_history(application);
        }
        Ok(game) => {
            application.open_game(game);
            close_history(application);
        }
        Err((path, error)) => {
            application.keep_game(application.kept_game().filter(|kept| *kept != path));
            alerts::show_cannot_open(&window_for_an_alert(application), &path, &error)
        }
    });
}

/// Gives the work of finding the running game's file, if that is unfinished and no daily game.
pub(super) fn finding_interrupted(
    application: &Application,
) -> impl FnOnce(&History) -> Option<PathBuf> + Send + use<> {
    let running = application.session().map(|session| session.model().game());
    let is_interrupted =
        running.is_some_and(|game| game.is_unfinished() && game.setup().daily().is_none());
    move |history| {
        if !is_interrupted {
            return None;
        }
        history.store().flush();
        history.open_game()
    }
}

pub(super) fn window_for_an_alert(application: &Application) -> gtk::Window {
    application.active_window().unwrap_or_else(|| application.show_new_game().upcast())
}

pub(super) fn close_history(application: &Application) {
    if let Some(history) = application.window::<HistoryWindow>() {
        history.destroy();
    }
}

/// Calls `close` once the disk is up to date, or the person has agreed to leave it as it is.
pub(super) fn after_saving(application: &Application, close: fn(&Application)) {
    let flush = |history: &History| history.store().flush();
    ask(application, flush, move |application, is_saved| match application.active_window() {
        Some(window) if !is_saved => {
            let problem = application.save_problem();
            let closing = application.clone();
            let alert = alerts::confirm_loss(&window, &problem, move || close(&closing));
            // The question is out of date once the disk works again.
            let withdraw = glib::closure_local!(
                #[watch]
                alert,
                move |application: Application, _: glib::ParamSpec| {
                    if application.save_problem().is_empty() {
                        alert.force_close();
                    }
                }
            );
            application.connect_closure("notify::save-problem", false, withdraw);
        }
        _ => close(application),
    });
}

/// The answer is dropped if another game has been opened meanwhile: that was the later wish.
pub(super) fn ask<Answer: Send + 'static>(
    application: &Application,
    question: impl FnOnce(&History) -> Answer + Send + 'static,
    then: impl FnOnce(&Application, Answer) + 'static,
) {
    let history = application.history().clone();
    let application = application.clone();
    let hold = application.hold();
    let games_opened = application.games_opened();
    glib::spawn_future_local(async move {
        match worker::run(move || question(&history)).await {
            Ok(answer) if application.games_opened() == games_opened => then(&application, answer),
            Ok(_) => {}
            Err(error) => log::error!("the store has not answered: {error}"),
        }
        drop(hold);
    });
}

/// Closing the last window ends the program, perhaps with an earlier game still unsaved.
fn quit_if_last(window: &gtk::Window) -> glib::Propagation {
    let is_last = window.application().is_some_and(|application| application.windows().len() == 1);
    if is_last {
        Action::Quit.activate(window, None);
    }
    is_last.into()
}

fn is_playing(application: &Application, id: GameId) -> bool {
    application.session().is_some_and(|session| session.game_id() == id)
}

fn on_notice(application: &Application, notice: Notice) {
    match notice {
        Notice::CannotSave(error) => application.set_save_problem(gettext_f(
            "The game is not being saved. {cause}",
            &[("cause", &errors::io_error(&error))],
        )),
        Notice::CannotDelete(error) => application.set_save_problem(gettext_f(
            "A deleted game is still on the disk. {cause}",
            &[("cause", &errors::io_error(&error))],
        )),
        Notice::CannotSaveRules(error) => application.set_save_problem(gettext_f(
            "The house rules are not being saved. {cause}",
            &[("cause", &errors::cannot_change(KeptRules::FILE.as_ref(), &error))],
        )),
        Notice::RulesMoved => application.settings().forget_old_house_rules(),
        Notice::Recovered => application.set_save_problem(""),
        Notice::Deleted(id) if is_playing(application, id) => application.close_game(),
        Notice::Deleted(_) => {}
        Notice::Split(id) => {
            let news = gettext(
                "This game’s file was changed elsewhere. Both versions are kept in the history.",
            );
            match application.session().filter(|session| session.game_id() == id) {
                Some(session) => session.tell(news),
                None => alert(application, &gettext("Game Saved as a Copy"), &news),
            }
        }
        Notice::NotDeleted => alert(
            application,
            &gettext("Cannot Delete the Game"),
            &gettext("Its file was changed elsewhere, so it has been kept."),
        ),
    }
    if let Some(history) = application.window::<HistoryWindow>() {
        history.model().refresh();
    }
}

fn alert(application: &Application, heading: &str, cause: &str) {
    if let Some(window) = application.active_window() {
        alerts::show_error(&window, heading, cause);
    }
}
