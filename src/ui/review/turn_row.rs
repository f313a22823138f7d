//! A turn or a habit, which opens to show its decisions.

use std::cell::{Cell, RefCell};

use adw::{prelude::*, subclass::prelude::*};

use super::decision_row::DecisionRow;
use crate::{model::review::TurnItem, ui::a11y::speech};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/review/turn_row.ui")]
    #[properties(wrapper_type = super::TurnRow)]
    pub(crate) struct TurnRow {
        #[property(get, construct_only)]
        item: RefCell<Option<TurnItem>>,
        filled: Cell<bool>,
    }

    template_subclass!(TurnRow: adw::ExpanderRow, callbacks);

    #[gtk::template_callbacks]
    impl TurnRow {
        /// The decisions get their rows when the turn is first opened.
        #[template_callback]
        fn on_expanded(&self) {
            let Some(decisions) = self.obj().item().and_then(|turn| turn.decisions()) else {
                return;
            };
            if self.filled.replace(true) {
                return;
            }
            for decision in decisions.iter().flatten() {
                self.obj().add_row(&DecisionRow::new(&decision));
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for TurnRow {}
    impl WidgetImpl for TurnRow {}
    impl ListBoxRowImpl for TurnRow {}
    impl PreferencesRowImpl for TurnRow {}
    impl ExpanderRowImpl for TurnRow {}
}

row_wrapper!(TurnRow: adw::ExpanderRow);

impl TurnRow {
    pub(crate) fn new(item: &TurnItem) -> Self {
        let row: Self = glib::Object::builder().property("item", item).build();
        speech::set_label(&row, &item.title());
        row
    }
}
