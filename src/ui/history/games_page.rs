//! The list of games.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};
use glib::subclass::InitializingObject;

use super::game_row::GameRow;
use crate::{
    model::history::{Library, stored_game_in},
    ui::{input::actions::Action, template_functions::TemplateFunctions},
};

/// A list view builds about so many rows, however few it shows.
const ROWS_BUILT: u32 = 208;
const ROWS_AT_A_TIME: u32 = 8;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/games_page.ui")]
    #[properties(wrapper_type = super::GamesPage)]
    pub(crate) struct GamesPage {
        #[template_child]
        shown: TemplateChild<gtk::SliceListModel>,
        #[property(get, set)]
        library: RefCell<Option<Library>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GamesPage {
        const NAME: &str = "FivefoldGamesPage";
        type Type = super::GamesPage;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            GameRow::ensure_type();
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl GamesPage {
        /// A few more rows for each frame. All at once would stall the main loop.
        #[template_callback]
        fn on_items_changed(&self) {
            if self.shown.n_items() == self.shown.size() {
                let next = self.shown.size() + ROWS_AT_A_TIME;
                let size = if next > ROWS_BUILT { u32::MAX } else { next };
                self.obj().add_tick_callback(move |page, _| {
                    page.imp().shown.set_size(size.max(page.imp().shown.size()));
                    glib::ControlFlow::Break
                });
            }
        }

        #[template_callback]
        fn on_activate(list: &gtk::ListView, position: u32) {
            let item = list.model().and_then(|items| items.item(position));
            if let Some(stored) = item.as_ref().and_then(stored_game_in) {
                Action::OpenGame.activate(list, Some(stored.path().to_variant()));
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for GamesPage {}
    impl WidgetImpl for GamesPage {}
    impl BoxImpl for GamesPage {}
}

glib::wrapper! {
    pub(crate) struct GamesPage(ObjectSubclass<imp::GamesPage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
