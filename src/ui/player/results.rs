//! The end of a game: who won, the ranking, records, and the offer of a rematch.

use std::cell::{Cell, RefCell};

use gtk::{prelude::*, subclass::prelude::*};

use super::{advice_cards::CoachCard, player_chip::PlayerChip};
use crate::{
    i18n::gettext,
    model::{
        explanation::Remark,
        game::{DailyResult, GameModel, PlayerModel},
        items::FigureItem,
    },
    ui::{
        a11y::{LabelGroup, speech},
        blueprint::{Blueprint, TemplateFunctions},
        toasts,
        widget_tree::bind_grid,
    },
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
        /// Whose window this is.
        #[property(get, set)]
        player: RefCell<Option<PlayerModel>>,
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

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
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

mod daily_card_imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/daily_card.ui")]
    #[properties(wrapper_type = super::DailyCard)]
    pub(crate) struct DailyCard {
        #[template_child]
        household: TemplateChild<gtk::Grid>,
        /// Set once.
        #[property(get, set = Self::set_result)]
        result: RefCell<Option<DailyResult>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DailyCard {
        const NAME: &str = "FivefoldDailyCard";
        type Type = super::DailyCard;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            DailyResult::ensure_type();
            class.bind_template();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl DailyCard {
        fn set_result(&self, result: Option<DailyResult>) {
            let Some(result) = result else { return };
            bind_grid(&self.household, result.household(), |count| count.min(4), household_score);
            self.result.replace(Some(result));
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for DailyCard {}
    impl WidgetImpl for DailyCard {}
    impl BoxImpl for DailyCard {}
}

glib::wrapper! {
    /// The end of a daily game: the accuracy, the streak, and the others' scores with the same dice.
    pub(crate) struct DailyCard(ObjectSubclass<daily_card_imp::DailyCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DailyCard {
    pub(crate) fn copy_result(&self) {
        let Some(result) = self.result() else { return };
        let Some(window) = self.root().and_downcast::<gtk::Window>() else { return };
        self.clipboard().set_text(&result.text());
        let news = gettext("Result copied");
        toasts::show(&window, &news);
        speech::announce(self, &news);
    }
}

fn household_score(item: &FigureItem) -> gtk::Box {
    let parts = Blueprint::load("player/household_score");
    parts.set_label("figure", &item.figure);
    parts.set_label("title", &item.title);
    parts.get("cell")
}
