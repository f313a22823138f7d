//! The end of a game: who won, the ranking, and the offer of a rematch.

use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};

use super::player_chip::PlayerChip;
use crate::{
    model::game::{GameModel, GameSnapshot},
    ui::{a11y::LabelGroup, lists},
    words::status,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/results.ui")]
    #[properties(wrapper_type = super::Results)]
    pub(crate) struct Results {
        #[template_child]
        pub(super) headline: TemplateChild<LabelGroup>,
        #[template_child]
        ranking: TemplateChild<gtk::Grid>,
        /// Set once.
        #[property(get, set = Self::set_game)]
        game: RefCell<Option<GameModel>>,
    }

    template_subclass!(Results: gtk::Box, callbacks);

    #[gtk::template_callbacks(functions)]
    impl Results {
        fn set_game(&self, game: Option<GameModel>) {
            let Some(game) = game else { return };
            let columns = |players| if players > 3 { 2 } else { 1 };
            lists::bind_grid(&self.ranking, &game.ranking(), columns, |player| {
                PlayerChip::new(player, true)
            });
            self.game.replace(Some(game));
        }

        #[template_callback]
        fn computers_scores(game: GameSnapshot) -> String {
            status::computers_scores(&game.0)
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Results {}
    impl WidgetImpl for Results {}
    impl BoxImpl for Results {}
}

widget_wrapper!(Results: gtk::Box; gtk::Orientable);

impl Results {
    pub(super) fn headline(&self) -> &LabelGroup {
        &self.imp().headline
    }
}
