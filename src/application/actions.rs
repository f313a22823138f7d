//! The application's actions and their keys.

use gtk::{gio, prelude::*, subclass::prelude::*};

use super::Application;
use crate::{
    rules::random_seed,
    ui::{NewGameWindow, dialogs},
};

type Action = (&'static str, &'static [&'static str], fn(&Application));

const ACTIONS: &[Action] = &[
    ("new-game", &["<Control>n"], Application::show_new_game),
    ("rematch", &[], rematch),
    ("show-turn", &[], |app| app.activate()),
    ("how-to-play", &["F1"], how_to_play),
    ("shortcuts", &["<Control>question"], |app| dialogs::show(app, dialogs::shortcuts)),
    ("about", &[], |app| dialogs::show(app, dialogs::about)),
    ("quit", &["<Control>q"], |app| app.once_the_game_may_end(Application::quit)),
];

pub(super) fn install(application: &Application) {
    for (name, keys, run) in ACTIONS {
        let entry = gio::ActionEntry::builder(name).activate(move |app, _, _| run(app));
        application.add_action_entries([entry.build()]);
        application.set_accels_for_action(&format!("app.{name}"), keys);
    }
    application.set_accels_for_action("win.undo", &["<Control>z"]);
    application.set_accels_for_action("window.close", &["<Control>w"]);
    let show_player = gio::ActionEntry::builder("show-player")
        .parameter_type(Some(glib::VariantTy::UINT32))
        .activate(|app: &Application, _, seat| {
            if let (Some(table), Some(seat)) =
                (app.table(), seat.and_then(|seat| seat.get::<u32>()))
            {
                table.show_player(seat as usize);
            }
        });
    application.add_action_entries([show_player.build()]);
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
    let rules = rules.unwrap_or_else(|| application.imp().settings.lineup().rules);
    dialogs::show(application, || dialogs::how_to_play(rules));
}
