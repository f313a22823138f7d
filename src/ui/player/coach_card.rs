//! What would have been better, with the dice as they lay then.

use std::marker::PhantomData;

use glib::subclass::InitializingObject;
use gtk::{prelude::*, subclass::prelude::*};

use crate::{model::items::Remark, ui::widgets::DiceStrip};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/coach_card.ui")]
    #[properties(wrapper_type = super::CoachCard)]
    pub(crate) struct CoachCard {
        #[template_child]
        dice: TemplateChild<DiceStrip>,
        #[template_child]
        text: TemplateChild<gtk::Label>,
        #[property(set = Self::set_remark, nullable)]
        remark: PhantomData<Option<Remark>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CoachCard {
        const NAME: &str = "FivefoldCoachCard";
        type Type = super::CoachCard;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl CoachCard {
        fn set_remark(&self, remark: Option<Remark>) {
            if let Some(remark) = remark {
                self.dice.show_dice(&remark.dice);
                self.text.set_label(&remark.text);
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for CoachCard {}
    impl WidgetImpl for CoachCard {}
    impl BoxImpl for CoachCard {}
}

glib::wrapper! {
    pub(crate) struct CoachCard(ObjectSubclass<imp::CoachCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
