//! One file in the list of games.

use std::{cell::RefCell, sync::Arc};

use gtk::{prelude::*, subclass::prelude::*};

use super::HistoryWindow;
use crate::{
    model::Entry,
    store::SavedGame,
    ui::date,
    words::{self, refusals, rule_sets, turn},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/fivefold/ui/game_row.ui")]
    #[properties(wrapper_type = super::GameRow)]
    pub(crate) struct GameRow {
        #[template_child]
        icon: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) details: TemplateChild<gtk::Label>,
        #[template_child]
        resume: TemplateChild<gtk::Button>,
        #[template_child]
        delete: TemplateChild<gtk::Button>,
        /// An item of the library.
        #[property(name = "item", set = Self::set_item, type = Option<glib::Object>)]
        entry: RefCell<Option<Arc<Entry>>>,
    }

    subclass_from_template!(GameRow: gtk::Box);

    #[gtk::template_callbacks]
    impl GameRow {
        fn set_item(&self, item: Option<glib::Object>) {
            let entry = item.as_ref().and_then(Entry::of);
            self.entry.replace(entry.clone());
            let Some(entry) = entry else { return };
            let (icon, title, details) = match &entry.saved {
                Ok(saved) if saved.game.is_over() => {
                    ("fivefold-check-symbolic", scores(saved), facts(saved))
                }
                Ok(saved) => ("fivefold-turn-symbolic", scores(saved), facts(saved)),
                Err(error) => (
                    "dialog-warning-symbolic",
                    refusals::file_name(entry.path()),
                    refusals::load_error(error),
                ),
            };
            self.icon.set_icon_name(Some(icon));
            self.title.set_label(&title);
            self.details.set_label(&details);
            self.resume.set_visible(entry.saved.as_ref().is_ok_and(|saved| !saved.game.is_over()));
            // A file that cannot be read may be all that is left of a game.
            self.delete.set_visible(entry.saved.is_ok());
        }

        fn target(&self) -> Option<(HistoryWindow, Arc<Entry>)> {
            self.obj().root().and_downcast().zip(self.entry.borrow().clone())
        }

        #[template_callback]
        fn resume(&self) {
            if let Some((window, entry)) = self.target() {
                window.open(&entry);
            }
        }

        #[template_callback]
        fn delete(&self) {
            if let Some((window, entry)) = self.target() {
                window.delete(entry);
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for GameRow {}
    impl WidgetImpl for GameRow {}
    impl BoxImpl for GameRow {}
}

widget!(GameRow: gtk::Box; gtk::Orientable);

impl GameRow {
    /// Shows whichever entry `item` stands for, and names it to a screen reader.
    pub(super) fn fill(item: &gtk::ListItem) {
        let row: Self = glib::Object::new();
        item.bind_property("item", &row, "item").build();
        row.imp().title.bind_property("label", item, "accessible-label").build();
        row.imp().details.bind_property("label", item, "accessible-description").build();
        item.set_child(Some(&row));
    }
}

/// Best first.
fn scores(SavedGame { game, .. }: &SavedGame) -> String {
    words::facts(
        game.ranking()
            .into_iter()
            .map(|seat| format!("{}\u{a0}{}", turn::name(game, seat), game.sheet(seat).total())),
    )
}

fn facts(saved: &SavedGame) -> String {
    let game = &saved.game;
    let progress = (!game.is_over()).then(|| turn::round(game));
    words::facts(
        [rule_sets::labels(game.rules()).title, date(saved.updated)].into_iter().chain(progress),
    )
}
