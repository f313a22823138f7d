//! One box in How to Play.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    model::how_to_play::BoxExample,
    ui::{a11y::speech, widgets::DiceStrip},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/dialogs/box_example_row.ui")]
    #[properties(wrapper_type = super::BoxExampleRow)]
    pub(crate) struct BoxExampleRow {
        #[property(get, construct_only)]
        item: RefCell<Option<BoxExample>>,
    }

    template_subclass!(BoxExampleRow: adw::ActionRow, uses [DiceStrip]);

    #[glib::derived_properties]
    impl ObjectImpl for BoxExampleRow {}
    impl WidgetImpl for BoxExampleRow {}
    impl ListBoxRowImpl for BoxExampleRow {}
    impl PreferencesRowImpl for BoxExampleRow {}
    impl ActionRowImpl for BoxExampleRow {}
}

row_wrapper!(BoxExampleRow: adw::ActionRow);

impl BoxExampleRow {
    pub(crate) fn new(item: &BoxExample) -> Self {
        let row: Self = glib::Object::builder().property("item", item).build();
        speech::set_description(&row, &item.description());
        row
    }
}
