//! Whom and which rules a command means, going by the window in use.

use gtk::prelude::*;

use super::app::Application;
use crate::{
    model::setup::Lineup,
    rules::{Player, RuleSet},
    ui::{new_game::NewGameWindow, player::PlayerWindow, practice::PracticeWindow},
    words::{players, typed},
};

/// The rules that are being chosen, practiced or played.
pub(super) fn rules(application: &Application) -> RuleSet {
    if let Some(window) = application.active_window().and_downcast::<NewGameWindow>() {
        return window.model().lineup().rules;
    }
    let practice = application.active_window().and_downcast::<PracticeWindow>();
    let practiced = practice.and_then(|window| window.model().game());
    match practiced.or_else(|| Some(application.session()?.model().clone())) {
        Some(model) => model.game().rules().clone(),
        None => application.settings().lineup().rules,
    }
}

/// The name that was `given`, or else that of the window's person, or of the set-up's first.
pub(super) fn name(application: &Application, given: &str) -> String {
    let shown = application
        .active_window()
        .and_downcast::<PlayerWindow>()
        .and_then(|window| window.player());
    let shown = shown.filter(|player| !player.computer()).map(|player| player.name());
    let lineup = lineup(application);
    let first = lineup.players.iter().position(Player::is_person);
    let first = first.map(|seat| players::unique_names(&lineup.players).swap_remove(seat));
    let given = Some(typed::sanitize_name(given)).filter(|name| !name.is_empty());
    given.or(shown).or(first).unwrap_or_else(|| players::seat_name(0))
}

/// The lineup that is being set up, or else the last one.
pub(super) fn lineup(application: &Application) -> Lineup {
    match application.active_window().and_downcast::<NewGameWindow>() {
        Some(window) => window.model().lineup(),
        None => application.settings().lineup(),
    }
}
