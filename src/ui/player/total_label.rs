//! A player's total, which counts up as points arrive.

use std::{
    cell::{Cell, OnceCell, RefCell},
    marker::PhantomData,
};

use adw::{prelude::*, subclass::prelude::*};
use glib::subclass::InitializingObject;

use crate::{model::game::PlayerModel, ui::style};

const COUNTING_MS: u32 = 500;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/total_label.ui")]
    #[properties(wrapper_type = super::TotalLabel)]
    pub(crate) struct TotalLabel {
        #[property(get, set)]
        player: RefCell<Option<PlayerModel>>,
        #[property(set = Self::set_total)]
        total: PhantomData<u32>,
        #[property(get, set)]
        shown: Cell<f64>,
        /// Whose total is shown. Another player's is no gain, and is not counted up to.
        counted: RefCell<Option<PlayerModel>>,
        counting: OnceCell<adw::TimedAnimation>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TotalLabel {
        const NAME: &str = "FivefoldTotalLabel";
        type Type = super::TotalLabel;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
        }

        fn instance_init(object: &InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl TotalLabel {
        fn set_total(&self, total: u32) {
            let label = self.obj();
            let total = f64::from(total);
            let is_same_player = self.counted.replace(label.player()) == label.player();
            let counting = self.counting.get_or_init(|| {
                let target = adw::PropertyAnimationTarget::new(&*label, "shown");
                adw::TimedAnimation::new(&*label, 0.0, 0.0, COUNTING_MS, target)
            });
            let from = label.shown();
            counting.skip();
            if is_same_player && total > from && !style::is_motion_reduced() {
                counting.set_value_from(from);
                counting.set_value_to(total);
                counting.play();
            } else {
                label.set_shown(total);
            }
        }

        #[template_callback(function)]
        fn whole_text(number: f64) -> String {
            format!("{number:.0}")
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for TotalLabel {}
    impl WidgetImpl for TotalLabel {}
    impl BinImpl for TotalLabel {}
}

glib::wrapper! {
    pub(crate) struct TotalLabel(ObjectSubclass<imp::TotalLabel>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
