//! Several widgets that a screen reader takes as one label.

use std::marker::PhantomData;

use adw::{prelude::*, subclass::prelude::*};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Spoken)]
    pub(crate) struct Spoken {
        /// Blueprint cannot bind an accessible name, but it can bind this.
        #[property(set = |this: &Self, name: &str| crate::ui::set_spoken(&*this.obj(), name))]
        spoken: PhantomData<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Spoken {
        const NAME: &str = "FivefoldSpoken";
        type Type = super::Spoken;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("spoken");
            class.set_accessible_role(gtk::AccessibleRole::Label);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Spoken {}
    impl WidgetImpl for Spoken {}
    impl BoxImpl for Spoken {}
}

widget!(Spoken: gtk::Box; gtk::Orientable);

impl Spoken {
    /// A stop for the keyboard, at which these lines are read out.
    pub(super) fn stop(lines: impl IntoIterator<Item = String>) -> Self {
        glib::Object::builder()
            .property("orientation", gtk::Orientation::Vertical)
            .property("focusable", true)
            .property("spoken", crate::words::sentences(lines))
            .build()
    }
}
