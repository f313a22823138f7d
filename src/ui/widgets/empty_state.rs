//! What a page shows while it has nothing to list. A screen reader can reach it.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::ui::a11y::LabelGroup;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/widgets/empty_state.ui")]
    #[properties(wrapper_type = super::EmptyState)]
    pub(crate) struct EmptyState {
        #[property(get, set)]
        icon_name: RefCell<String>,
        #[property(get, set)]
        title: RefCell<String>,
        #[property(get, set)]
        description: RefCell<String>,
    }

    template_subclass!(EmptyState: adw::Bin, uses [LabelGroup]);

    #[glib::derived_properties]
    impl ObjectImpl for EmptyState {}
    impl WidgetImpl for EmptyState {}
    impl BinImpl for EmptyState {}
}

widget_wrapper!(EmptyState: adw::Bin);
