//! A table on which a move is chosen, and not played.

use adw::prelude::*;
use gtk::gio;

use super::{actions, keys, table::Table};
use crate::{model::game::GameModel, rules::Move, ui::actions::Action};

/// Gives `window` its actions, in place of those for an earlier table.
pub(crate) fn practice_table(
    window: &adw::ApplicationWindow,
    game: &GameModel,
    decide: impl Fn(Move) + 'static,
) -> Table {
    actions::install_for_practice(window, game, decide);
    let table: Table = glib::Object::new();
    table.set_properties(&[("game", game), ("player", &game.mover()), ("enabled", &true)]);
    table.set_up(game);
    keys::install(table.upcast_ref(), table.turn(), false);
    // A name must not bring up a window of the game in play.
    let (own, weak) = (gio::SimpleActionGroup::new(), table.downgrade());
    Action::ShowPlayer.add_with_target_to(&own, move |_, _: u32| {
        if let Some(table) = weak.upgrade() {
            table.set_show_pad(true);
        }
    });
    table.insert_action_group("app", Some(&own));
    table.add_pad_action(window);
    table
}
