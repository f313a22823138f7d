//! What the host can try if a phone fails, and the ways to keep phones out.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{model::phones::PhonesModel, ui::blueprint::TemplateFunctions};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/phones/sharing_options.ui")]
    #[properties(wrapper_type = super::SharingOptions)]
    pub(crate) struct SharingOptions {
        #[template_child]
        is_open: TemplateChild<adw::SwitchRow>,
        #[property(get, set = Self::set_model, nullable)]
        model: RefCell<Option<PhonesModel>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SharingOptions {
        const NAME: &str = "FivefoldSharingOptions";
        type Type = super::SharingOptions;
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
    impl ObjectImpl for SharingOptions {}
    impl WidgetImpl for SharingOptions {}
    impl BinImpl for SharingOptions {}

    impl SharingOptions {
        fn set_model(&self, model: Option<PhonesModel>) {
            if let Some(model) = &model {
                model
                    .bind_property("is-open", &*self.is_open, "active")
                    .bidirectional()
                    .sync_create()
                    .build();
            }
            self.model.replace(model);
        }
    }
}

glib::wrapper! {
    pub(crate) struct SharingOptions(ObjectSubclass<imp::SharingOptions>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
