//! What can be done with any game, on the table or from the history: the `game.` actions.

use std::rc::Rc;

use gtk::{gio, prelude::*};

use super::printing;
use crate::store::SavedGame;

type Action = (&'static str, fn(&gtk::Window, Rc<SavedGame>));

const ACTIONS: &[Action] = &[("print", printing::print), ("save-pdf", printing::save_pdf)];

pub(super) fn install(
    widget: &impl IsA<gtk::Widget>,
    game: impl Fn() -> Rc<SavedGame> + Clone + 'static,
) {
    let actions = gio::SimpleActionGroup::new();
    for (name, run) in ACTIONS {
        let (widget, game) = (widget.as_ref().downgrade(), game.clone());
        let entry = gio::ActionEntry::builder(name).activate(move |_, _, _| {
            if let Some(window) = widget.upgrade().and_then(|widget| widget.root()).and_downcast() {
                run(&window, game());
            }
        });
        actions.add_action_entries([entry.build()]);
    }
    widget.insert_action_group("game", Some(&actions));
    let keys = gtk::ShortcutController::new();
    keys.add_shortcut(super::shortcut("<Control>p", "game.print"));
    widget.add_controller(keys);
}
