//! The hint that the active player has asked for. It lasts until their next roll or box.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use glib::{prelude::*, subclass::prelude::*};

use super::GameEvent;
use crate::{
    model::objects::set_and_notify,
    rules::DieSet,
    strategy::{HintAdvice, Position},
    words::hint,
};

#[derive(Clone, Debug, PartialEq, glib::Boxed)]
#[boxed_type(name = "FivefoldSharedHint", nullable)]
pub(crate) struct SharedHint(pub(crate) Rc<HintAdvice>);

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
        #[property(get)]
        pub(super) advice: RefCell<Option<SharedHint>>,
        /// The dice that are kept, which it puts a price on.
        pub(super) kept: Cell<DieSet>,
        /// What those and the next best moves would cost, a line each.
        #[property(get)]
        pub(super) other_moves: RefCell<String>,
        /// Whether it advises keeping other dice than those kept now.
        #[property(get)]
        pub(super) can_apply: Cell<bool>,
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
    pub(super) fn set_pending(&self, pending: bool) {
        set_and_notify!(self, pending: pending, wanted: pending || self.advice().is_some());
    }

    pub(super) fn set_advice(&self, advice: HintAdvice) {
        set_and_notify!(self, advice: Some(SharedHint(Rc::new(advice))));
    }

    pub(super) fn clear(&self) {
        set_and_notify!(self, advice: None);
        self.set_pending(false);
    }

    /// All of it, for a screen reader.
    pub(crate) fn spoken(&self) -> Option<String> {
        Some(hint::spoken(&self.advice()?.0, self.imp().kept.get()))
    }

    /// What the kept dice are worth; empty if they have no price.
    pub(crate) fn price_of_kept(&self) -> String {
        self.advice()
            .map(|advice| hint::chosen(&advice.0, self.imp().kept.get()))
            .unwrap_or_default()
    }

    /// `None` unless the hint is a keep.
    pub(super) fn dice_to_keep(&self, kept: DieSet) -> Option<DieSet> {
        self.advice()?.0.dice_to_keep(kept)
    }

    /// `position` is what a person has to decide, if anything.
    pub(super) fn update_from(&self, position: Option<Position>, kept: DieSet, event: GameEvent) {
        let same_dice = position.is_some()
            && matches!(event, GameEvent::Kept | GameEvent::Typed | GameEvent::Renamed);
        if !same_dice && event != GameEvent::Hinted {
            set_and_notify!(self, advice: None);
        }
        self.imp().kept.set(kept);
        let other_moves = self.advice().map(|advice| hint::other_moves(&advice.0, kept));
        set_and_notify!(self,
            other_moves: other_moves.unwrap_or_default().join("\n"),
            available: position.is_some(),
            can_apply: self.dice_to_keep(kept).is_some_and(|dice| dice != kept),
        );
        self.set_pending(self.pending() && same_dice);
    }
}
