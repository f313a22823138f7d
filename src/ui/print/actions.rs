//! The `game.` actions, for whatever shows a game: a player's window, or a page of the history.

use gtk::{gio, prelude::*};

use super::{
    output::{self, Output},
    pad::Pad,
};
use crate::{
    store::SavedGame,
    ui::{
        actions::Action,
        shortcuts::{self, Scope},
    },
};

/// `game` must not hold a model: GTK's tooltip keeps a closed window's actions alive.
pub(crate) fn install_actions<Owner: IsA<gtk::Widget>>(
    widget: &Owner,
    game: impl Fn(&Owner) -> SavedGame + Clone + 'static,
) {
    let group = gio::SimpleActionGroup::new();
    let outputs: [(Action, Output); 2] =
        [(Action::Print, output::print), (Action::SavePdf, output::save_pdf)];
    for (action, output) in outputs {
        let (widget, game) = (widget.downgrade(), game.clone());
        action.add_to(&group, move |_| {
            if let Some(widget) = widget.upgrade()
                && let Some(window) = widget.root().and_downcast()
            {
                output(window, Pad::of(&game(&widget)), None);
            }
        });
    }
    widget.insert_action_group("game", Some(&group));
    shortcuts::install(widget, Scope::PrintableGame);
}
