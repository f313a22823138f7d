//! Opens the daily game and practice.

use jiff::civil::Date;

use super::{app::Application, game_to_open::GameToOpen, storage, visible_player};
use crate::{
    history::{DailyStart, History, identity::Identity},
    model::{
        dates,
        practice::{Course, Exercise},
    },
    rules::{Daily, Game, Setup},
    strategy::Topic,
    ui::{
        dialogs::{DailyDialog, alerts},
        practice::PracticeWindow,
    },
    words::players,
};

/// Says what the daily game is, and asks who plays it.
pub(super) fn daily_dialog(application: &Application) -> DailyDialog {
    let mut at_hand = vec![visible_player::name(application, "")];
    if let Some(session) = application.session() {
        let game = session.model().game();
        let people = game.setup().seats().filter(|seat| game.setup().is_person(*seat));
        at_hand.extend(people.map(|seat| players::name(&game, seat)));
    }
    let lineup = visible_player::lineup(application);
    let named =
        lineup.players.iter().filter(|player| player.is_person() && !player.name().is_empty());
    at_hand.extend(named.map(|player| player.name().to_owned()));
    let hides_sheet = application.session().is_some_and(|session| session.model().is_daily());
    DailyDialog::new(application.history().clone(), at_hand, hides_sheet)
}

/// Opens the person's attempt at that day's game, or else begins one.
pub(super) fn play_daily(application: &Application, name: &str, day: Date) {
    let Some(daily) = Daily::begun(day, dates::today()) else {
        return log::warn!("the game of {day} cannot be played yet");
    };
    let name = visible_player::name(application, name);
    let person = Identity::of_person(&name);
    let find_interrupted = storage::finding_interrupted(application);
    let find =
        move |history: &History| (history.daily_start(&person, daily), find_interrupted(history));
    storage::ask(application, find, move |application, (start, interrupted)| {
        let beginning = application.clone();
        let begin = move |daily: Daily| {
            let game = Game::new(Setup::of_daily(daily, &name), daily.seed());
            beginning.open_game(GameToOpen { interrupted, ..GameToOpen::new(game) });
            storage::close_history(&beginning);
        };
        let replay = Daily { is_replay: true, ..daily };
        match start {
            DailyStart::First => begin(daily),
            DailyStart::Replay => begin(replay),
            DailyStart::Resume(path) => storage::resume_game(application, path.to_path_buf()),
            DailyStart::Unreadable(file) => {
                let Err(error) = file.game() else { return };
                let window = storage::window_for_an_alert(application);
                alerts::confirm_replay(&window, file.path(), error, move || begin(replay));
            }
        }
    });
}

pub(super) fn practice(application: &Application, name: String, topic: Option<Topic>) {
    let name = visible_player::name(application, &name);
    let rules = visible_player::rules(application);
    let course = Course { history: application.history().clone(), name, rules, topic };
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
