//! What stands in for the content of a page: while it has nothing to list, or its job is not done.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    i18n::gettext,
    model::worker::Job,
    ui::blueprint::TemplateFunctions,
    words::{errors, join},
};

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

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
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

mod job_placeholder_imp {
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

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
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
    /// Stands in for content until its job is done: a spinner, or the news that the job has failed.
    pub(crate) struct JobPlaceholder(ObjectSubclass<job_placeholder_imp::JobPlaceholder>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
