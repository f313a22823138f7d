//! What a guest scans or types, or else why nobody can join.

use std::cell::{Cell, RefCell};

use adw::{prelude::*, subclass::prelude::*};

use super::qr_code::QrCode;
use crate::{model::phones::PhonesModel, ui::blueprint::TemplateFunctions, words::join};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/phones/invitation.ui")]
    #[properties(wrapper_type = super::Invitation)]
    pub(crate) struct Invitation {
        #[property(get, set, nullable)]
        model: RefCell<Option<PhonesModel>>,
        /// The least width and height of the QR code.
        #[property(get, set)]
        side: Cell<i32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Invitation {
        const NAME: &str = "FivefoldInvitation";
        type Type = super::Invitation;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            QrCode::ensure_type();
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl Invitation {
        /// The code is spelt out.
        #[template_callback(function)]
        fn spoken(how: String, address: String, code: &str) -> String {
            let letters = code.chars().filter(char::is_ascii_alphabetic).map(String::from);
            join::sentences([how, address, join::with_commas(letters)])
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Invitation {}

    impl WidgetImpl for Invitation {
        fn map(&self) {
            self.parent_map();
            if let Some(model) = self.obj().model() {
                model.set_on_screen(true);
            }
        }

        fn unmap(&self) {
            if let Some(model) = self.obj().model() {
                model.set_on_screen(false);
            }
            self.parent_unmap();
        }
    }

    impl BinImpl for Invitation {}
}

glib::wrapper! {
    pub(crate) struct Invitation(ObjectSubclass<imp::Invitation>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
