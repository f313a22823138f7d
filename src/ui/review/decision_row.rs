//! One decision: what was played and what was best, with the dice drawn.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    model::review::{DecisionItem, MoveLine},
    ui::{a11y::speech, widgets::DiceStrip},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/review/decision_row.ui")]
    #[properties(wrapper_type = super::DecisionRow)]
    pub(crate) struct DecisionRow {
        #[property(get, construct_only)]
        item: RefCell<Option<DecisionItem>>,
    }

    template_subclass!(DecisionRow: adw::PreferencesRow, uses [DiceStrip, MoveLine]);

    #[glib::derived_properties]
    impl ObjectImpl for DecisionRow {}
    impl WidgetImpl for DecisionRow {}
    impl ListBoxRowImpl for DecisionRow {}
    impl PreferencesRowImpl for DecisionRow {}
}

row_wrapper!(DecisionRow);

impl DecisionRow {
    pub(crate) fn new(item: &DecisionItem) -> Self {
        let row: Self = glib::Object::builder().property("item", item).build();
        speech::set_label(&row, &item.description());
        row
    }
}
