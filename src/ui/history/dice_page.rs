//! "Are the dice fair?": each player's count of every face.

use adw::{prelude::*, subclass::prelude::*};
use glib::subclass::InitializingObject;

use super::dice_row::DiceRow;
use crate::{
    history::StoredGames, model::history::DiceModel, ui::template_functions::TemplateFunctions,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/dice_page.ui")]
    pub(crate) struct DicePage {
        #[template_child]
        pub(super) model: TemplateChild<DiceModel>,
        #[template_child]
        items: TemplateChild<gtk::NoSelection>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DicePage {
        const NAME: &str = "FivefoldDicePage";
        type Type = super::DicePage;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            DiceRow::ensure_type();
            class.bind_template();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for DicePage {
        fn constructed(&self) {
            self.parent_constructed();
            self.items.set_model(Some(self.model.items().store()));
        }
    }

    impl WidgetImpl for DicePage {}
    impl BoxImpl for DicePage {}
}

glib::wrapper! {
    pub(crate) struct DicePage(ObjectSubclass<imp::DicePage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DicePage {
    pub(super) fn set_games(&self, games: StoredGames) {
        self.imp().model.set_games(games);
    }
}
