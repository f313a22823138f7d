//! The best move, the reason for it, and what the next best would cost.

use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};

use super::spoken::Spoken;
use crate::{
    i18n::gettext,
    model::{HintModel, SharedTip},
    words::advice,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/fivefold/ui/hint_card.ui")]
    #[properties(wrapper_type = super::HintCard)]
    pub(crate) struct HintCard {
        #[template_child]
        pub(super) headline: TemplateChild<Spoken>,
        #[template_child]
        pub(super) apply: TemplateChild<gtk::Button>,
        #[property(get, set)]
        hint: RefCell<Option<HintModel>>,
    }

    subclass_from_template!(HintCard: gtk::Box);

    #[gtk::template_callbacks(functions)]
    impl HintCard {
        #[template_callback(function = false)]
        fn apply(&self) {
            let _ = self.obj().activate_action("win.apply-hint", None);
        }

        #[template_callback]
        fn best(tip: Option<SharedTip>) -> String {
            tip.map_or_else(|| gettext("Working out the best move…"), |tip| advice::best(&tip.0))
        }

        #[template_callback]
        fn reason(tip: Option<SharedTip>) -> String {
            tip.map(|tip| advice::reason(&tip.0)).unwrap_or_default()
        }

        #[template_callback]
        fn alternatives(tip: Option<SharedTip>) -> String {
            tip.map(|tip| advice::alternatives(&tip.0).join("\n")).unwrap_or_default()
        }

        /// Rolling all five needs no button unless some are kept.
        #[template_callback]
        fn is_a_keep(tip: Option<SharedTip>, can_apply: bool) -> bool {
            let keep = tip.and_then(|tip| tip.0.best.choice.keep());
            can_apply || keep.is_some_and(|keep| !keep.faces().is_empty())
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for HintCard {}
    impl WidgetImpl for HintCard {}
    impl BoxImpl for HintCard {}
}

widget!(HintCard: gtk::Box; gtk::Orientable);

impl HintCard {
    pub(super) fn headline(&self) -> &Spoken {
        &self.imp().headline
    }

    pub(super) fn apply_button(&self) -> &gtk::Button {
        &self.imp().apply
    }
}
