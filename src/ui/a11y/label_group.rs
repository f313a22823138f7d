//! Several widgets that a screen reader takes as one label.

use std::marker::PhantomData;

use adw::{prelude::*, subclass::prelude::*};

use super::speech::set_label;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::LabelGroup)]
    pub(crate) struct LabelGroup {
        /// Blueprint cannot bind an accessible name, but it can bind this.
        #[property(set = |this: &Self, name: &str| set_label(&*this.obj(), name))]
        accessible_label: PhantomData<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LabelGroup {
        const NAME: &str = "FivefoldLabelGroup";
        type Type = super::LabelGroup;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("labelgroup");
            class.set_accessible_role(gtk::AccessibleRole::Label);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for LabelGroup {}
    impl WidgetImpl for LabelGroup {}
    impl BoxImpl for LabelGroup {}
}

glib::wrapper! {
    pub(crate) struct LabelGroup(ObjectSubclass<imp::LabelGroup>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
