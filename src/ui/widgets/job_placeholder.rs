//! Stands in for content until its job is done: a spinner, or the news that the job has failed.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};
use glib::subclass::InitializingObject;

use crate::{
    i18n::gettext,
    model::worker::Job,
    ui::template_functions::TemplateFunctions,
    words::{errors, join},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/widgets/job_placeholder.ui")]
    #[properties(wrapper_type = super::JobPlaceholder)]
    pub(crate) struct JobPlaceholder {
        #[property(get, set)]
        job: RefCell<Option<Job>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for JobPlaceholder {
        const NAME: &str = "FivefoldJobPlaceholder";
        type Type = super::JobPlaceholder;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl JobPlaceholder {
        #[template_callback(function)]
        fn failure(failed: bool) -> String {
            if !failed {
                return String::new();
            }
            join::sentences([gettext("This could not be worked out."), errors::program_fault()])
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for JobPlaceholder {}
    impl WidgetImpl for JobPlaceholder {}
    impl BoxImpl for JobPlaceholder {}
}

glib::wrapper! {
    pub(crate) struct JobPlaceholder(ObjectSubclass<imp::JobPlaceholder>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
