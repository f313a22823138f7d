//! The application's actions and their keys.

use gtk::{gio, prelude::*};

use super::Application;
use crate::{
    rules::random_seed,
    ui::{NewGameWindow, dialogs},
};

type Action = (&'static str, &'static [&'static str], fn(&Application));

const ACTIONS: &[Action] = &[
    ("new-game", &["<Control>n"], |app| drop(app.show_new_game())),
    ("history", &["<Control>h"], Application::show_history),
    ("rematch", &[], rematch),
    ("show-turn", &[], |app| app.table().iter().for_each(|table| table.present())),
    ("preferences", &["<Control>comma"], |app| {
        dialogs::show(app, || dialogs::preferences(app.settings()))
    }),
    ("how-to-play", &["F1"], how_to_play),
    ("shortcuts", &["<Control>question"], |app| dialogs::show(app, dialogs::shortcuts)),
    ("about", &[], |app| dialogs::show(app, dialogs::about)),
    ("quit", &["<Control>q"], |app| app.once_saved(Application::quit)),
];

pub(super) fn install(application: &Application) {
    for (name, keys, run) in ACTIONS {
        let entry = gio::ActionEntry::builder(name).activate(move |app, _, _| run(app));
        application.add_action_entries([entry.build()]);
        application.set_accels_for_action(&format!("app.{name}"), keys);
    }
    application.set_accels_for_action("win.undo", &["<Control>z"]);
    application.set_accels_for_action("window.close", &["<Control>w"]);
    add_with_target(application, "resume", Application::resume);
    add_with_target(application, "forget", Application::forget);
    add_with_target(application, "show-player", |app, seat: u32| {
        app.table().inspect(|table| table.show_player(seat as usize));
    });
}

fn add_with_target<Target: FromVariant + 'static>(
    application: &Application,
    name: &str,
    run: fn(&Application, Target),
) {
    let kind = Target::static_variant_type();
    let entry = gio::ActionEntry::builder(name).parameter_type(Some(&kind)).activate(
        move |app, _, target| {
            if let Some(target) = target.and_then(Target::from_variant) {
                run(app, target);
            }
        },
    );
    application.add_action_entries([entry.build()]);
}

fn rematch(application: &Application) {
    if let Some(table) = application.table().filter(|table| table.model.over()) {
        table.model.rematch(random_seed());
    }
}

/// Explains the rules being chosen or played, whichever the window in use shows.
fn how_to_play(application: &Application) {
    let chosen = application
        .active_window()
        .and_downcast::<NewGameWindow>()
        .map(|window| window.lineup().rules);
    let rules = chosen.or_else(|| Some(application.table()?.model.game().rules()));
    let rules = rules.unwrap_or_else(|| application.settings().lineup().rules);
    dialogs::show(application, || dialogs::how_to_play(rules));
}
