//! A player's name beside a piece of their line in the chart.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{model::review::LegendItem, ui::widgets::draw_line_sample};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/review/legend_entry.ui")]
    #[properties(wrapper_type = super::LegendEntry)]
    pub(crate) struct LegendEntry {
        #[template_child]
        pub(super) sample: TemplateChild<gtk::DrawingArea>,
        #[property(get, construct_only)]
        item: RefCell<Option<LegendItem>>,
    }

    template_subclass!(LegendEntry: gtk::Box);

    #[glib::derived_properties]
    impl ObjectImpl for LegendEntry {}
    impl WidgetImpl for LegendEntry {}
    impl BoxImpl for LegendEntry {}
}

widget_wrapper!(LegendEntry: gtk::Box; gtk::Orientable);

impl LegendEntry {
    pub(crate) fn new(item: &LegendItem) -> Self {
        let entry: Self = glib::Object::builder().property("item", item).build();
        let seat = item.seat() as usize;
        entry
            .imp()
            .sample
            .set_draw_func(move |_, cr, width, height| draw_line_sample(cr, seat, width, height));
        entry
    }
}
