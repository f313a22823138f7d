//! The cards of a hint and of the coach's remark.

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
};

use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    model::{explanation::Remark, game::HintModel},
    ui::{a11y::LabelGroup, blueprint::TemplateFunctions, widgets::DiceStrip},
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

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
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

mod coach_card_imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/coach_card.ui")]
    #[properties(wrapper_type = super::CoachCard)]
    pub(crate) struct CoachCard {
        #[template_child]
        dice: TemplateChild<DiceStrip>,
        #[template_child]
        headline: TemplateChild<gtk::Label>,
        #[template_child]
        reason: TemplateChild<gtk::Label>,
        #[property(set = Self::set_remark, nullable)]
        remark: PhantomData<Option<Remark>>,
        /// Whether a computer waits for it to be put away.
        #[property(get, set)]
        is_awaited: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CoachCard {
        const NAME: &str = "FivefoldCoachCard";
        type Type = super::CoachCard;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl CoachCard {
        fn set_remark(&self, remark: Option<Remark>) {
            if let Some(remark) = remark {
                self.dice.show_dice(&remark.explanation.dice);
                self.headline.set_label(&remark.headline);
                self.reason.set_label(&remark.reason);
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for CoachCard {}
    impl WidgetImpl for CoachCard {}
    impl BoxImpl for CoachCard {}
}

glib::wrapper! {
    /// What would have been better, with the dice as they lay then.
    pub(crate) struct CoachCard(ObjectSubclass<coach_card_imp::CoachCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
