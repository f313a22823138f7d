//! A row for one number of house rules.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{model::house_rules::NumberModel, ui::widgets::number_field};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/new_game/number_row.ui")]
    #[properties(wrapper_type = super::NumberRow)]
    pub(crate) struct NumberRow {
        #[template_child]
        spin: TemplateChild<gtk::SpinButton>,
        /// Set once.
        #[property(get, set = Self::set_number)]
        number: RefCell<Option<NumberModel>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for NumberRow {
        const NAME: &str = "FivefoldNumberRow";
        type Type = super::NumberRow;
        type ParentType = adw::ActionRow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl NumberRow {
        fn set_number(&self, number: Option<NumberModel>) {
            let Some(number) = number else { return };
            number_field::bind(&self.spin, &number);
            self.number.replace(Some(number));
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for NumberRow {}

    impl WidgetImpl for NumberRow {}
    impl ListBoxRowImpl for NumberRow {}
    impl PreferencesRowImpl for NumberRow {}
    impl ActionRowImpl for NumberRow {}
}

glib::wrapper! {
    pub(crate) struct NumberRow(ObjectSubclass<imp::NumberRow>)
        @extends adw::ActionRow, adw::PreferencesRow, gtk::ListBoxRow, gtk::Widget,
        @implements gtk::Actionable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl NumberRow {
    pub(super) fn new(number: &NumberModel) -> Self {
        glib::Object::builder().property("number", number).build()
    }
}
