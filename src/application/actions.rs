//! What the application's actions do.

use adw::prelude::*;

use super::{app::Application, daily_and_practice, in_view, stay_awake, storage};
use crate::{
    model::dates,
    ui::{
        actions::Action,
        dialogs::{HowToPlayDialog, PreferencesDialog, ShortcutsDialog, about},
        phones::PhonesDialog,
        print::BlankPadDialog,
        shortcuts,
    },
};

pub(super) fn install(application: &Application) {
    let add = |action: Action, run: fn(&Application)| action.add_to(application, run);
    add(Action::NewGame, |app| drop(app.show_new_game()));
    add(Action::History, Application::show_history);
    add(Action::Daily, |app| daily_and_practice::play_daily(app, "", dates::today()));
    Action::PlayDay.add_with_target_to(application, |app, (name, day): (String, String)| match day
        .parse()
    {
        Ok(day) => daily_and_practice::play_daily(app, &name, day),
        Err(error) => log::warn!("cannot play the game of a day: {error}"),
    });
    Action::Practice.add_with_target_to(application, daily_and_practice::practice);
    Action::TryAgain.add_with_target_to(application, daily_and_practice::try_again);
    add(Action::Preferences, |app| show_dialog(app, || PreferencesDialog::new(app.settings())));
    add(Action::HowToPlay, |app| show_dialog(app, || HowToPlayDialog::new(in_view::rules(app))));
    add(Action::BlankPad, |app| {
        show_dialog(app, || BlankPadDialog::new(app.shelf(), in_view::rules(app)));
    });
    add(Action::Shortcuts, |app| show_dialog(app, ShortcutsDialog::new));
    add(Action::About, |app| show_dialog(app, about::dialog));
    add(Action::Quit, |app| storage::after_saving(app, Application::quit));
    add(Action::CloseGame, |app| storage::after_saving(app, Application::close_game));
    add(Action::ShowTurn, Application::show_turn);
    add(Action::SkipAhead, Application::skip_ahead);
    add(Action::RetryComputer, Application::retry_computer);
    let rematch = add(Action::Rematch, Application::rematch);
    application.bind_property("can-rematch", &rematch, "enabled").sync_create().build();
    Action::ShowPlayer.add_with_target_to(application, Application::show_player);
    Action::Resume.add_with_target_to(application, storage::resume_game);
    Action::NoteReview.add_with_target_to(application, Application::note_review);
    if let Some(one_window) = application.settings().action(&Action::OneWindow.name()) {
        application.add_action(&one_window);
        application.connect_action_state_changed(Some(&one_window.name()), |app, _, _| {
            app.arrange_windows();
        });
    }
    install_sharing(application);
    shortcuts::set_accelerators(application);
}

fn install_sharing(application: &Application) {
    let add = |action: Action, run: fn(&Application)| action.add_to(application, run);
    let invite = |app: &Application| {
        show_dialog(app, || {
            app.sharing().start();
            PhonesDialog::new(&app.sharing().model)
        });
    };
    add(Action::PlayOnPhones, invite);
    add(Action::StartSharing, |app| app.sharing().start());
    add(Action::NextNetwork, |app| app.sharing().try_next_network());
    add(Action::StopSharing, |app| app.sharing().stop());
    Action::FreeSeat
        .add_with_target_to(application, |app, name: String| app.sharing().free_seat(&name));
    let model = &application.sharing().model;
    model
        .bind_property("shared", &add(Action::ShowInvitation, invite), "enabled")
        .sync_create()
        .build();
    stay_awake::while_phones_are_connected(application.upcast_ref(), model);
    model.connect_shared_notify(glib::clone!(
        #[weak]
        application,
        move |_| application.arrange_windows()
    ));
}

/// Opens a dialog over the window in use, unless that already has one.
fn show_dialog<Dialog: IsA<adw::Dialog>>(
    application: &Application,
    build: impl FnOnce() -> Dialog,
) {
    if let Some(window) = application.active_window().and_downcast::<adw::ApplicationWindow>()
        && window.visible_dialog().is_none()
    {
        build().present(Some(&window));
    }
}
