//! One decision: what was played and what was best, with the dice drawn, and for a mistake the sheet.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use super::past_box_line::PastBoxLine;
use crate::{
    model::review::{DecisionItem, MoveLine, PastSheet},
    ui::{
        a11y::{speech, stray_input},
        actions::Action,
        lists,
        widgets::DiceStrip,
    },
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/review/decision_row.ui")]
    #[properties(wrapper_type = super::DecisionRow)]
    pub(crate) struct DecisionRow {
        #[template_child]
        pub(super) upper: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) lower: TemplateChild<gtk::Grid>,
        #[property(get, construct_only)]
        item: RefCell<Option<DecisionItem>>,
    }

    template_subclass!(DecisionRow: adw::PreferencesRow, callbacks, uses [DiceStrip, MoveLine, PastSheet]);

    #[gtk::template_callbacks]
    impl DecisionRow {
        #[template_callback]
        fn on_try_again_clicked(&self) {
            stray_input::block_second_click();
            let position = self.obj().item().map(|item| item.position().to_variant());
            Action::TryAgain.activate(&*self.obj(), position);
        }
    }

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
        if let Some(sheet) = item.sheet() {
            speech::set_description(&row, &sheet.description());
            for (grid, boxes) in
                [(&row.imp().upper, sheet.upper()), (&row.imp().lower, sheet.lower())]
            {
                if let Some(boxes) = boxes {
                    lists::bind_grid(grid, &boxes, |_| 1, PastBoxLine::new);
                }
            }
        }
        row
    }
}
