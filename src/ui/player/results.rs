//! The end of a game: who won, the ranking, records, and the offer of a rematch.

use std::cell::{Cell, RefCell};

use glib::subclass::InitializingObject;
use gtk::{prelude::*, subclass::prelude::*};

use super::{coach_card::CoachCard, daily_card::DailyCard, player_chip::PlayerChip};
use crate::{
    model::{game::GameModel, items::Remark},
    ui::{a11y::LabelGroup, template_functions::TemplateFunctions, widget_tree::bind_grid},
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
        #[template_child]
        daily: TemplateChild<DailyCard>,
        /// Set once.
        #[property(get, set = Self::set_game)]
        game: RefCell<Option<GameModel>>,
        /// Whether it stands beside the pad. Over the pad there is no room for a ranking.
        #[property(get, set)]
        wide: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Results {
        const NAME: &str = "FivefoldResults";
        type Type = super::Results;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            CoachCard::ensure_type();
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl Results {
        fn set_game(&self, game: Option<GameModel>) {
            let Some(game) = game else { return };
            bind_grid(&self.ranking, game.ranking(), |_| 1, |player| PlayerChip::new(player, true));
            self.game.replace(Some(game));
        }

        #[template_callback]
        fn on_copy_clicked(&self) {
            self.daily.copy_result();
        }

        #[template_callback(function)]
        fn has_remark(remark: Option<Remark>) -> bool {
            remark.is_some()
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Results {}
    impl WidgetImpl for Results {}
    impl BoxImpl for Results {}
}

glib::wrapper! {
    pub(crate) struct Results(ObjectSubclass<imp::Results>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Results {
    pub(super) fn headline(&self) -> &LabelGroup {
        &self.imp().headline
    }
}
