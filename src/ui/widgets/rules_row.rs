//! A combo row of rule sets.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};
use glib::subclass::InitializingObject;

use crate::model::rules_choice::RulesChoice;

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

        fn instance_init(object: &InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl RulesRow {
        fn set_choice(&self, choice: Option<RulesChoice>) {
            let (Some(choice), row) = (choice, self.obj()) else { return };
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
