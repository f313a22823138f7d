use std::time::{Duration, Instant};

use adw::prelude::*;

use super::{children, *};
use crate::{
    model::{GameModel, Lineup},
    rules::{Game, Move, Player, RuleSet},
};

/// GTK lends its one tooltip to the window under the pointer.
fn is_tooltip(widget: &gtk::Widget) -> bool {
    widget.css_name() == "tooltip"
}

fn with_descendants(widget: gtk::Widget) -> Vec<glib::WeakRef<gtk::Widget>> {
    let own = children(&widget).filter(|child| !is_tooltip(child));
    own.flat_map(with_descendants).chain([widget.downgrade()]).collect()
}

/// Runs the main loop until `done`, or for at most five seconds.
fn settle(done: impl Fn() -> bool) {
    let start = Instant::now();
    while !done() && start.elapsed() < Duration::from_secs(5) {
        glib::MainContext::default().iteration(false);
    }
}

#[gtk::test]
#[ignore = "needs a display; build-aux/test gives it one"]
fn closed_windows_and_their_game_are_freed() {
    let application = adw::Application::builder().flags(gio::ApplicationFlags::NON_UNIQUE).build();
    init(&application, || application.register(gio::Cancellable::NONE).unwrap());
    let lineup = Lineup { rules: RuleSet::standard(), players: vec![Player::person(""); 2] };
    let model = GameModel::new(Game::new(lineup.setup().unwrap(), 1));
    let windows: [gtk::Window; 2] = [
        NewGameWindow::new(&application, &lineup).upcast(),
        PlayerWindow::new(&application, &model, &model.players()[0]).upcast(),
    ];
    let mut widgets = Vec::new();
    for window in windows {
        window.present();
        // The last window to have had the tooltip is the hardest to free.
        settle(|| window.width() > 0 && children(&window).any(|child| is_tooltip(&child)));
        model.play(model.game().seat(), Move::Roll).unwrap();
        widgets.extend(with_descendants(window.clone().upcast()));
        window.destroy();
    }
    let alive = || -> Vec<_> {
        widgets
            .iter()
            .filter_map(glib::WeakRef::upgrade)
            .map(|widget| widget.type_().name())
            .collect()
    };
    settle(|| alive().is_empty());
    assert!(widgets.len() > 100);
    assert_eq!(alive(), [""; 0]);
    let weak = model.downgrade();
    drop(model);
    settle(|| weak.upgrade().is_none());
    assert_eq!(weak.upgrade(), None);
}
