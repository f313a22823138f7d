//! What a page shows while it has nothing to list. A screen reader can reach it.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};
use glib::subclass::InitializingObject;

use crate::ui::template_functions::TemplateFunctions;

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

    #[glib::object_subclass]
    impl ObjectSubclass for EmptyState {
        const NAME: &str = "FivefoldEmptyState";
        type Type = super::EmptyState;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for EmptyState {}
    impl WidgetImpl for EmptyState {}
    impl BinImpl for EmptyState {}
}

glib::wrapper! {
    pub(crate) struct EmptyState(ObjectSubclass<imp::EmptyState>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
