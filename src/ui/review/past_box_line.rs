//! One box of a sheet as it stood.

use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};

use crate::{model::review::PastBox, ui::style};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/review/past_box_line.ui")]
    #[properties(wrapper_type = super::PastBoxLine)]
    pub(crate) struct PastBoxLine {
        #[property(get, construct_only)]
        item: RefCell<Option<PastBox>>,
    }

    template_subclass!(PastBoxLine: gtk::Box);

    #[glib::derived_properties]
    impl ObjectImpl for PastBoxLine {}
    impl WidgetImpl for PastBoxLine {}
    impl BoxImpl for PastBoxLine {}
}

widget_wrapper!(PastBoxLine: gtk::Box; gtk::Orientable);

impl PastBoxLine {
    pub(super) fn new(item: &PastBox) -> Self {
        let line: Self = glib::Object::builder().property("item", item).build();
        style::set_class(&line, "open", item.points().is_empty());
        line
    }
}
