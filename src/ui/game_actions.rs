//! What can be done with any game, on the table or from the history: the `game.` actions.

use std::rc::Rc;

use gtk::{gio, prelude::*};

use super::printing;
use crate::store::SavedGame;

type Action = (&'static str, fn(&gtk::Window, Rc<SavedGame>));

const ACTIONS: &[Action] = &[("print", printing::print), ("save-pdf", printing::save_pdf)];

/// `game` must not hold a model: GTK's tooltip keeps a closed window's actions alive.
pub(super) fn install<Owner: IsA<gtk::Widget>>(
    widget: &Owner,
    game: impl Fn(&Owner) -> Rc<SavedGame> + Clone + 'static,
) {
    let actions = gio::SimpleActionGroup::new();
    for (name, run) in ACTIONS {
        let (widget, game) = (widget.downgrade(), game.clone());
        let entry = gio::ActionEntry::builder(name).activate(move |_, _, _| {
            if let Some(widget) = widget.upgrade()
                && let Some(window) = widget.root().and_downcast()
            {
                run(&window, game(&widget));
            }
        });
        actions.add_action_entries([entry.build()]);
    }
    widget.insert_action_group("game", Some(&actions));
    let keys = gtk::ShortcutController::new();
    keys.add_shortcut(super::shortcut("<Control>p", "game.print"));
    widget.add_controller(keys);
}
