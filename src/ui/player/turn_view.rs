//! The turn beside the sheet: the status or a hint with the dice, and at the end the results.

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
};

use adw::{prelude::*, subclass::prelude::*};

use super::{
    advice_cards::{CoachCard, HintCard},
    dice_tray::DiceTray,
    results::Results,
};
use crate::{
    model::{
        explanation::Remark,
        game::{GameModel, GameSnapshot, HintModel, PlayerModel},
    },
    ui::{a11y::LabelGroup, blueprint::TemplateFunctions, style},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/turn_view.ui")]
    #[properties(wrapper_type = super::TurnView)]
    pub(crate) struct TurnView {
        #[template_child]
        pub(super) status: TemplateChild<LabelGroup>,
        #[template_child]
        pub(super) hint_card: TemplateChild<HintCard>,
        #[template_child]
        pub(super) tray: TemplateChild<DiceTray>,
        #[template_child]
        pub(super) results: TemplateChild<Results>,
        #[property(get, set)]
        game: RefCell<Option<GameModel>>,
        /// Whose window this is.
        #[property(get, set)]
        player: RefCell<Option<PlayerModel>>,
        /// Whether this window may move.
        #[property(get, set)]
        enabled: Cell<bool>,
        /// Whether it stands beside the pad.
        #[property(get, set)]
        wide: Cell<bool>,
        /// Only the headline over the dice, to leave room for the pad.
        #[property(get, set)]
        compact: Cell<bool>,
        #[property(set = |this: &Self, classes: &str| style::set_classes(&*this.obj(), classes))]
        classes: PhantomData<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TurnView {
        const NAME: &str = "FivefoldTurnView";
        type Type = super::TurnView;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            CoachCard::ensure_type();
            HintModel::ensure_type();
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl TurnView {
        #[template_callback(function)]
        fn classes(table: GameSnapshot, has_remark: bool) -> &'static str {
            if has_remark {
                "turn with-remark"
            } else if table.0.game.shows_all_alike() {
                "turn all-alike"
            } else if table.0.game.bonus_just_earned() > 0 {
                "turn bonus-earned"
            } else {
                "turn"
            }
        }

        /// Beside the pad there is so much room that it would drift away from the dice.
        #[template_callback(function)]
        fn news_alignment(wide: bool) -> gtk::Align {
            if wide { gtk::Align::End } else { gtk::Align::Center }
        }

        #[template_callback(function)]
        fn shows_prompt(has_remark: bool, has_slip: bool, wide: bool, compact: bool) -> bool {
            !compact && (wide || !(has_remark || has_slip))
        }

        #[template_callback(function)]
        fn shows_slip(
            slip: &str,
            is_in_front: bool,
            lacks_room: bool,
            has_all_alike: bool,
        ) -> bool {
            !slip.is_empty() && is_in_front && !lacks_room && !has_all_alike
        }

        #[template_callback(function)]
        fn shows_remark(remark: Option<Remark>, is_in_front: bool, compact: bool) -> bool {
            remark.is_some() && is_in_front && !compact
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for TurnView {}
    impl WidgetImpl for TurnView {}
    impl BoxImpl for TurnView {}
}

glib::wrapper! {
    pub(crate) struct TurnView(ObjectSubclass<imp::TurnView>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl TurnView {
    pub(super) fn roll_button(&self) -> &gtk::Button {
        self.imp().tray.roll_button()
    }

    /// The label that holds the focus while nothing can be pressed.
    pub(super) fn status(&self) -> &LabelGroup {
        &self.imp().status
    }

    /// The obvious next step, if there is one; otherwise somewhere that Enter does nothing.
    pub(super) fn default_focus(&self) -> gtk::Widget {
        let imp = self.imp();
        let card = &self.imp().hint_card;
        let hint = card.hint().filter(|_| card.get_visible());
        let advice = hint.as_ref().and_then(HintModel::advice);
        let is_advised = advice.is_some();
        let advises_a_box = advice.is_some_and(|advice| advice.best.choice.keep().is_none());
        let has_all_alike =
            hint.is_none() && self.game().is_some_and(|game| game.game().shows_all_alike());
        // One Enter too many must not spend a chip.
        let is_wanted =
            |game: GameModel| !game.real_dice() && (is_advised || !game.spends_saved_roll());
        let rolls = self.roll_button().is_sensitive() && self.game().is_some_and(is_wanted);
        if imp.results.get_visible() {
            imp.results.headline().clone().upcast()
        } else if hint.as_ref().is_some_and(HintModel::can_apply) {
            card.apply_button().clone().upcast()
        } else if hint.is_none() && imp.tray.take_button().is_sensitive() {
            imp.tray.take_button().clone().upcast()
        } else if rolls && !advises_a_box && !has_all_alike {
            self.roll_button().clone().upcast()
        } else if hint.is_some() {
            card.headline().clone().upcast()
        } else {
            self.status().clone().upcast()
        }
    }
}
