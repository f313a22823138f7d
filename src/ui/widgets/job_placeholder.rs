//! Stands in for content until its job is done: a spinner, or the news that the job has failed.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    i18n::gettext,
    model::job::Job,
    ui::a11y::LabelGroup,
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

    template_subclass!(JobPlaceholder: gtk::Box, callbacks, uses [LabelGroup]);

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

widget_wrapper!(JobPlaceholder: gtk::Box; gtk::Orientable);
