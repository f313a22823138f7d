//! "Are the dice fair?": each player's count of every face.

use std::{cell::RefCell, marker::PhantomData};

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    history::StoredGames,
    model::history::{DiceItem, DiceModel},
    ui::{blueprint::TemplateFunctions, widgets::Chart},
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

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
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

mod dice_row_imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/dice_row.ui")]
    #[properties(wrapper_type = super::DiceRow)]
    pub(crate) struct DiceRow {
        #[template_child]
        title: TemplateChild<gtk::Label>,
        #[template_child]
        chart: TemplateChild<Chart>,
        #[template_child]
        text: TemplateChild<gtk::Label>,
        /// Holds a `DiceItem`.
        #[property(set = Self::set_item)]
        item: PhantomData<Option<glib::Object>>,
        /// The title and the text, for a screen reader.
        #[property(get, set)]
        summary: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DiceRow {
        const NAME: &str = "FivefoldDiceRow";
        type Type = super::DiceRow;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl DiceRow {
        fn set_item(&self, item: Option<glib::Object>) {
            let Some(item) = item.and_downcast::<glib::BoxedAnyObject>() else { return };
            let item = item.borrow::<DiceItem>();
            self.title.set_label(&item.title);
            self.chart.set_data(item.chart.clone());
            self.text.set_label(&item.text);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for DiceRow {}
    impl WidgetImpl for DiceRow {}
    impl BoxImpl for DiceRow {}
}

glib::wrapper! {
    /// One player's dice, with a chart and what it means.
    pub(crate) struct DiceRow(ObjectSubclass<dice_row_imp::DiceRow>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
