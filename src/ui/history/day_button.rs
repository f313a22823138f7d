//! One day in the calendar of daily games.

use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    model::history::DayItem,
    ui::{a11y::speech, style},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/day_button.ui")]
    #[properties(wrapper_type = super::DayButton)]
    pub(crate) struct DayButton {
        #[property(get, construct_only)]
        item: RefCell<Option<DayItem>>,
    }

    template_subclass!(DayButton: gtk::Button);

    #[glib::derived_properties]
    impl ObjectImpl for DayButton {}
    impl WidgetImpl for DayButton {}
    impl ButtonImpl for DayButton {}
}

widget_wrapper!(DayButton: gtk::Button; gtk::Actionable);

impl DayButton {
    pub(super) fn new(item: &DayItem) -> Self {
        let button: Self = glib::Object::builder().property("item", item).build();
        button.set_visible(!item.date().is_empty());
        speech::set_label(&button, &item.description());
        for state in ["finished", "today"] {
            style::set_class(&button, state, item.property(state));
        }
        style::set_class(&button, "marked", !item.icon().is_empty());
        button
    }
}
