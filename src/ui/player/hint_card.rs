//! The best move, the reason for it, and what the next best would cost.

use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    i18n::gettext,
    model::game::{HintModel, SharedHint},
    ui::a11y::LabelGroup,
    words,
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

    template_subclass!(HintCard: gtk::Box, callbacks);

    #[gtk::template_callbacks(functions)]
    impl HintCard {
        #[template_callback]
        fn best(hint: Option<SharedHint>) -> String {
            hint.map_or_else(
                || gettext("Working out the best move…"),
                |hint| words::hint::best(&hint.0),
            )
        }

        #[template_callback]
        fn reason(hint: Option<SharedHint>) -> String {
            hint.map(|hint| words::hint::reason(&hint.0)).unwrap_or_default()
        }

        /// Rolling all five needs no button unless some are kept.
        #[template_callback]
        fn shows_apply_button(hint: Option<SharedHint>, can_apply: bool) -> bool {
            let keep = hint.and_then(|hint| hint.0.best.choice.keep());
            can_apply || keep.is_some_and(|keep| !keep.faces().is_empty())
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for HintCard {}
    impl WidgetImpl for HintCard {}
    impl BoxImpl for HintCard {}
}

widget_wrapper!(HintCard: gtk::Box; gtk::Orientable);

impl HintCard {
    pub(super) fn headline(&self) -> &LabelGroup {
        &self.imp().headline
    }

    pub(super) fn apply_button(&self) -> &gtk::Button {
        &self.imp().apply
    }
}
