//! What would have been better, with the dice as they lay then.

use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};

use crate::{model::items::Remark, ui::widgets::DiceStrip};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/coach_card.ui")]
    #[properties(wrapper_type = super::CoachCard)]
    pub(crate) struct CoachCard {
        #[property(get, set, nullable)]
        remark: RefCell<Option<Remark>>,
    }

    template_subclass!(CoachCard: gtk::Box, uses [DiceStrip, Remark]);

    #[glib::derived_properties]
    impl ObjectImpl for CoachCard {}
    impl WidgetImpl for CoachCard {}
    impl BoxImpl for CoachCard {}
}

widget_wrapper!(CoachCard: gtk::Box; gtk::Orientable);
