//! The end of a game: who won, the ranking, and the offer of a rematch.

use std::cell::RefCell;

use gtk::{gio, prelude::*, subclass::prelude::*};

use super::{children, player_chip::PlayerChip, spoken::Spoken};
use crate::{
    model::{GameModel, PlayerModel, Snapshot},
    words::turn,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/fivefold/ui/results.ui")]
    #[properties(wrapper_type = super::Results)]
    pub(crate) struct Results {
        #[template_child]
        pub(super) headline: TemplateChild<Spoken>,
        #[template_child]
        ranking: TemplateChild<gtk::Grid>,
        /// Set once.
        #[property(get, set = Self::set_game)]
        game: RefCell<Option<GameModel>>,
    }

    subclass_from_template!(Results: gtk::Box);

    #[gtk::template_callbacks(functions)]
    impl Results {
        fn set_game(&self, game: Option<GameModel>) {
            let Some(game) = game else { return };
            let list = self.ranking.get();
            mirror(&game.ranking(), &list);
            game.ranking().connect_items_changed(glib::clone!(
                #[weak]
                list,
                move |ranking, _, _, _| mirror(ranking, &list)
            ));
            self.game.replace(Some(game));
        }

        #[template_callback]
        fn news(game: Snapshot) -> String {
            turn::news(&game.0)
        }

        #[template_callback]
        fn outcome(game: Snapshot) -> String {
            turn::outcome(&game.0)
        }
    }

    /// A list box would wrap each button in a second thing to focus.
    fn mirror(ranking: &gio::ListStore, list: &gtk::Grid) {
        for chip in children(list).collect::<Vec<_>>() {
            list.remove(&chip);
        }
        let columns = if ranking.n_items() > 3 { 2 } else { 1 };
        for (place, player) in (0..).zip(ranking.iter::<PlayerModel>().flatten()) {
            list.attach(&PlayerChip::new(&player, true), place % columns, place / columns, 1, 1);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Results {}
    impl WidgetImpl for Results {}
    impl BoxImpl for Results {}
}

widget!(Results: gtk::Box; gtk::Orientable);

impl Results {
    pub(super) fn headline(&self) -> &Spoken {
        &self.imp().headline
    }
}
