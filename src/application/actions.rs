//! What the application's actions do.

use adw::prelude::*;

use super::{app::Application, daily_and_practice, invitations, storage, visible_player};
use crate::{
    model::practice::Exercise,
    strategy::Topic,
    ui::{
        dialogs::{about_dialog, how_to_play, preferences_dialog, shortcuts_dialog},
        input::{actions::Action, shortcuts},
        new_game::NewGameWindow,
        print::BlankPadDialog,
    },
};

pub(super) fn install(application: &Application) {
    let add = |action: Action, run: fn(&Application)| action.add_to(application, run);
    add(Action::NewGame, |app| drop(app.show_new_game()));
    add(Action::History, Application::show_history);
    add(Action::Daily, |app| app.show_dialog(|| daily_and_practice::daily_dialog(app)));
    Action::PlayDay.add_with_target_to(application, |app, (name, day): (String, String)| match day
        .parse()
    {
        Ok(day) => daily_and_practice::play_daily(app, &name, day),
        Err(error) => log::warn!("cannot play the game of a day: {error}"),
    });
    Action::Practice
        .add_with_target_to(application, |app, name| daily_and_practice::practice(app, name, None));
    Action::PracticeTopic.add_with_target_to(
        application,
        |app, (name, topic): (String, String)| {
            daily_and_practice::practice(app, name, Topic::find(&topic));
        },
    );
    let try_again = glib::closure_local!(|app: Application, exercise: Exercise| {
        daily_and_practice::try_again(&app, exercise);
    });
    application.connect_closure("try-again", false, try_again);

    add(Action::Preferences, |app| app.show_dialog(|| preferences_dialog(app.settings())));
    add(Action::HowToPlay, |app| {
        app.show_dialog(|| how_to_play::dialog(&visible_player::rules(app)))
    });
    add(Action::BlankPad, |app| {
        app.show_dialog(|| BlankPadDialog::new(app.rule_set_list(), visible_player::rules(app)));
    });
    add(Action::Shortcuts, |app| app.show_dialog(|| shortcuts_dialog(&visible_player::rules(app))));
    add(Action::About, |app| app.show_dialog(about_dialog));
    add(Action::Quit, |app| storage::after_saving(app, Application::quit));
    add(Action::CloseGame, |app| storage::after_saving(app, Application::close_game));
    add(Action::ShowTurn, Application::show_turn);
    add(Action::SkipAhead, Application::skip_ahead);
    add(Action::RetryComputer, Application::retry_computer);
    let rematch = add(Action::Rematch, Application::rematch);
    application.bind_property("can-rematch", &rematch, "enabled").sync_create().build();
    Action::ShowPlayer.add_with_target_to(application, Application::show_player);
    add(Action::ArrangeWindows, Application::arrange_windows);
    Action::SetLook.add_with_target_to(application, Application::choose_look);
    add(Action::ResumeKept, |app| {
        if let Some(path) = app.kept_game() {
            storage::resume_game(app, path);
        }
    });
    Action::Resume.add_with_target_to(application, storage::resume_game);
    Action::NoteReview.add_with_target_to(application, Application::note_review);
    if let Some(one_window) = application.settings().action(&Action::OneWindow.name()) {
        application.add_action(&one_window);
        application.connect_action_state_changed(Some(&one_window.name()), |app, _, _| {
            if let Some(window) = app.window::<NewGameWindow>() {
                window.model().set_one_window(app.settings().one_window());
            }
            app.arrange_windows();
        });
    }
    invitations::install_actions(application);
    shortcuts::set_accelerators(application);
}
