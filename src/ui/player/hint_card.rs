//! The best move, the reason for it, and what the next best would cost.

use std::cell::RefCell;

use glib::subclass::InitializingObject;
use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    model::game::HintModel,
    ui::{a11y::LabelGroup, template_functions::TemplateFunctions},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/hint_card.ui")]
    #[properties(wrapper_type = super::HintCard)]
    pub(crate) struct HintCard {
        #[template_child]
        pub(super) headline: TemplateChild<LabelGroup>,
        #[template_child]
        pub(super) apply: TemplateChild<gtk::Button>,
        #[property(get, set)]
        hint: RefCell<Option<HintModel>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HintCard {
        const NAME: &str = "FivefoldHintCard";
        type Type = super::HintCard;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for HintCard {}
    impl WidgetImpl for HintCard {}
    impl BoxImpl for HintCard {}
}

glib::wrapper! {
    pub(crate) struct HintCard(ObjectSubclass<imp::HintCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl HintCard {
    pub(super) fn headline(&self) -> &LabelGroup {
        &self.imp().headline
    }

    pub(super) fn apply_button(&self) -> &gtk::Button {
        &self.imp().apply
    }
}
