//! Rows that several pages have: a choice of rule sets, and a title with a number.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    model::{choices::RulesChoice, items::FigureItem},
    ui::{a11y::speech, blueprint::Blueprint},
    words::join,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/widgets/rules_row.ui")]
    #[properties(wrapper_type = super::RulesRow)]
    pub(crate) struct RulesRow {
        /// Set once.
        #[property(get, set = Self::set_choice)]
        choice: RefCell<Option<RulesChoice>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RulesRow {
        const NAME: &str = "FivefoldRulesRow";
        type Type = super::RulesRow;
        type ParentType = adw::ComboRow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl RulesRow {
        fn set_choice(&self, choice: Option<RulesChoice>) {
            let Some(choice) = choice else { return };
            let row = self.obj();
            row.set_model(Some(&choice.titles().0));
            choice
                .bind_property("selected", &*row, "selected")
                .bidirectional()
                .sync_create()
                .build();
            self.choice.replace(Some(choice));
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for RulesRow {}
    impl WidgetImpl for RulesRow {}
    impl ListBoxRowImpl for RulesRow {}
    impl PreferencesRowImpl for RulesRow {}
    impl ActionRowImpl for RulesRow {}
    impl ComboRowImpl for RulesRow {}
}

glib::wrapper! {
    pub(crate) struct RulesRow(ObjectSubclass<imp::RulesRow>)
        @extends adw::ComboRow, adw::ActionRow, adw::PreferencesRow, gtk::ListBoxRow, gtk::Widget,
        @implements gtk::Actionable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

pub(crate) fn figure_row(item: &FigureItem) -> adw::ActionRow {
    let parts = Blueprint::load("widgets/figure_row");
    parts.set_label("figure", &item.figure);
    let row = parts.action_row(&item.title, &item.subtitle);
    speech::set_description(&row, &join::sentences([item.figure.clone(), item.subtitle.clone()]));
    row
}
