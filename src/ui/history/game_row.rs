//! One file in the list of games.

use std::{
    cell::{Cell, RefCell},
    sync::Arc,
};

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    model::{dates::local_date, history::StoredGame},
    rules::Game,
    store::SavedGame,
    ui::actions::Action,
    words::{errors, join, players, rule_sets, status},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/game_row.ui")]
    #[properties(wrapper_type = super::GameRow)]
    pub(crate) struct GameRow {
        /// An item of the library. The other properties follow from it.
        #[property(name = "item", set = Self::set_item, type = Option<glib::Object>)]
        stored: RefCell<Option<Arc<StoredGame>>>,
        #[property(get, set)]
        icon_name: RefCell<String>,
        #[property(get, set)]
        title: RefCell<String>,
        #[property(get, set)]
        details: RefCell<String>,
        #[property(get, set)]
        can_resume: Cell<bool>,
        #[property(get, set)]
        can_delete: Cell<bool>,
    }

    template_subclass!(GameRow: gtk::Box, callbacks);

    #[gtk::template_callbacks]
    impl GameRow {
        fn set_item(&self, item: Option<glib::Object>) {
            let stored = item.as_ref().and_then(StoredGame::from_item);
            self.stored.replace(stored.clone());
            let Some(stored) = stored else { return };
            let (icon, title, details) = match &stored.saved {
                Ok(saved) if saved.game.is_over() => {
                    ("fivefold-check-symbolic", scores(&saved.game), details(saved))
                }
                Ok(saved) => ("fivefold-turn-symbolic", scores(&saved.game), details(saved)),
                Err(error) => (
                    "dialog-warning-symbolic",
                    errors::file_name(stored.path()),
                    errors::load_error(error),
                ),
            };
            let row = self.obj();
            row.set_icon_name(icon);
            row.set_title(title);
            row.set_details(details);
            row.set_can_resume(stored.saved.as_ref().is_ok_and(|saved| !saved.game.is_over()));
            // A file that cannot be read may be all that is left of a game.
            row.set_can_delete(stored.saved.is_ok());
        }

        fn activate_with_path(&self, action: Action) {
            let path = self.stored.borrow().as_ref().map(|stored| stored.path().to_variant());
            if path.is_some() {
                action.activate(&*self.obj(), path);
            }
        }

        #[template_callback]
        fn on_resume_clicked(&self) {
            self.activate_with_path(Action::OpenGame);
        }

        #[template_callback]
        fn on_delete_clicked(&self) {
            self.activate_with_path(Action::DeleteGame);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for GameRow {}
    impl WidgetImpl for GameRow {}
    impl BoxImpl for GameRow {}
}

widget_wrapper!(GameRow: gtk::Box; gtk::Orientable);

/// Best first.
fn scores(game: &Game) -> String {
    let score = |seat| {
        format!("{}\u{a0}{}", players::name_in_sentence(game, seat), game.sheet(seat).total())
    };
    join::with_dots(game.ranking().into_iter().map(score))
}

fn details(SavedGame { game, updated, chosen_dice, .. }: &SavedGame) -> String {
    let progress = if game.is_over() { String::new() } else { status::round(game) };
    join::with_dots([
        rule_sets::title(game.rules()),
        local_date(*updated),
        status::dice_mark(*chosen_dice),
        progress,
    ])
}
