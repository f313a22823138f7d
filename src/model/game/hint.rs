//! The hint that the active player has asked for. It lasts until their next roll or box.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use glib::{prelude::*, subclass::prelude::*};

use crate::{
    i18n::{gettext, pgettext},
    model::objects::set_if_new,
    rules::DieSet,
    strategy::{Choice, HintAdvice},
    view::TableState,
    words::hint,
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::HintModel)]
    pub(crate) struct HintModel {
        /// Whether a person has something to decide.
        #[property(get)]
        pub(super) available: Cell<bool>,
        /// Whether a hint has been asked for, answered yet or not.
        #[property(get)]
        pub(super) wanted: Cell<bool>,
        /// Whether it has been asked for and not answered yet.
        #[property(get)]
        pub(super) pending: Cell<bool>,
        pub(super) advice: RefCell<Option<Rc<HintAdvice>>>,
        #[property(get)]
        pub(super) best: RefCell<String>,
        #[property(get)]
        pub(super) reason: RefCell<String>,

        /// The move that the player has decided on, where that is more than the kept dice.
        pub(super) answer: Cell<Option<Choice>>,
        /// Whether it advises keeping other dice than those kept now.
        #[property(get)]
        pub(super) can_apply: Cell<bool>,
        /// Rolling all the dice needs no button, unless some are kept.
        #[property(get)]
        pub(super) shows_apply_button: Cell<bool>,
        #[property(get)]
        pub(super) apply_label: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HintModel {
        const NAME: &str = "FivefoldHint";
        type Type = super::HintModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for HintModel {}
}

glib::wrapper! {
    pub(crate) struct HintModel(ObjectSubclass<imp::HintModel>);
}

impl Default for HintModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl HintModel {
    pub(crate) fn advice(&self) -> Option<Rc<HintAdvice>> {
        self.imp().advice.borrow().clone()
    }

    /// With `None`, it is put away.
    pub(super) fn set_advice(&self, advice: Option<HintAdvice>) {
        self.imp().advice.replace(advice.map(Rc::new));
        self.set_pending(false);
    }

    pub(super) fn set_pending(&self, pending: bool) {
        set_if_new(&self.imp().pending, pending, || self.notify_pending());
        set_if_new(&self.imp().wanted, pending || self.advice().is_some(), || self.notify_wanted());
    }

    /// In practice, the reason compares the best move with this one.
    pub(in crate::model) fn set_answer(&self, answer: Choice) {
        self.imp().answer.set(Some(answer));
    }

    /// What the player has done, or is about to do with the dice that are `kept`.
    pub(super) fn own_move(&self, kept: DieSet) -> Option<Choice> {
        self.imp().answer.get().or_else(|| Some(self.advice()?.chosen(kept)?.choice))
    }

    /// `None` unless the hint is a keep.
    pub(super) fn dice_to_keep(&self, kept: DieSet) -> Option<DieSet> {
        self.advice()?.dice_to_keep(kept)
    }

    pub(super) fn show(&self, table: &TableState) {
        let game = &*table.game;
        let is_choosing = game.dice().is_some() && !table.typing().is_under_way();
        let available = is_choosing && !game.is_computers_turn() && game.allows_advice();
        if !available {
            self.set_advice(None);
        }
        let advice = self.advice();
        let advice = advice.as_deref();
        let kept = table.kept();
        let best = advice.map_or_else(
            || gettext("Working out the best move…"),
            |advice| hint::best(game.rules(), advice),
        );
        let reason = advice
            .map(|advice| hint::reason(game.rules(), advice, self.own_move(kept)))
            .unwrap_or_default();
        let to_keep = self.dice_to_keep(kept);
        let can_apply = to_keep.is_some_and(|dice| dice != kept);
        let shows_button = can_apply || to_keep.is_some_and(|dice| dice != DieSet::NONE);
        let apply_label = if to_keep == Some(DieSet::NONE) {
            // Translators: lets go of the kept dice, as the hint advises. Little room.
            pgettext("button", "Keep None")
        } else {
            // Translators: keeps the dice that the hint advises. Little room.
            pgettext("button", "Keep These")
        };
        let imp = self.imp();
        set_if_new(&imp.apply_label, apply_label, || self.notify_apply_label());
        set_if_new(&imp.best, best, || self.notify_best());
        set_if_new(&imp.reason, reason, || self.notify_reason());

        set_if_new(&imp.available, available, || self.notify_available());
        set_if_new(&imp.can_apply, can_apply, || self.notify_can_apply());
        set_if_new(&imp.shows_apply_button, shows_button, || self.notify_shows_apply_button());
    }
}
