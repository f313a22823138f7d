//! The progress of solving large rules, with a button to cancel it or to try again.

use std::cell::{Cell, RefCell};

use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    i18n::gettext,
    model::preparation::Preparation,
    ui::{blueprint::TemplateFunctions, input::stray_input},
    words::preparing,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/widgets/preparation_bar.ui")]
    #[properties(wrapper_type = super::PreparationBar)]
    pub(crate) struct PreparationBar {
        #[property(get, set)]
        preparation: RefCell<Preparation>,
        /// Whether something cannot go on without it. The bar then stays after Cancel.
        #[property(get, set)]
        is_awaited: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PreparationBar {
        const NAME: &str = "FivefoldPreparationBar";
        type Type = super::PreparationBar;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            Preparation::ensure_type();
            class.set_css_name("preparation");
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl PreparationBar {
        #[template_callback(function)]
        fn title(is_cancelled: bool) -> String {
            if is_cancelled { preparing::cancelled() } else { preparing::title() }
        }

        #[template_callback(function)]
        fn button_label(is_cancelled: bool) -> String {
            if is_cancelled { gettext("_Try Again") } else { gettext("_Cancel") }
        }

        #[template_callback]
        fn on_clicked(&self) {
            stray_input::block_second_click();
            let preparation = self.obj().preparation();
            if preparation.cancelled() { preparation.start() } else { preparation.cancel() }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PreparationBar {}
    impl WidgetImpl for PreparationBar {}
    impl BoxImpl for PreparationBar {}
}

glib::wrapper! {
    /// It hides itself while there is nothing to show.
    pub(crate) struct PreparationBar(ObjectSubclass<imp::PreparationBar>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
