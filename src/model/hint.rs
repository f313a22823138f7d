//! The hint that the active player has asked for. It lasts until their next roll or box.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use glib::{prelude::*, subclass::prelude::*};

use super::Event;
use crate::{
    rules::Game,
    strategy::{Position, Solver, Tip},
};

#[derive(Clone, Debug, PartialEq, glib::Boxed)]
#[boxed_type(name = "FivefoldTip", nullable)]
pub(crate) struct SharedTip(pub(crate) Rc<Tip>);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::HintModel)]
    pub(crate) struct HintModel {
        /// Whether a person has something to decide.
        #[property(get)]
        pub(super) available: Cell<bool>,
        /// Whether a hint is asked for, given yet or not.
        #[property(get)]
        pub(super) wanted: Cell<bool>,
        /// Whether it waits for the solver.
        #[property(get)]
        pub(super) thinking: Cell<bool>,
        #[property(get)]
        pub(super) tip: RefCell<Option<SharedTip>>,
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

impl HintModel {
    pub(super) fn start_thinking(&self) {
        publish!(self, thinking: true, wanted: true);
    }

    pub(super) fn follow(&self, game: &Game, event: Event) {
        let position = Position::of(game).filter(|_| game.setup().is_person(game.seat()));
        let tip = match (event, position, Solver::ready(game.rules())) {
            (Event::Hinted, Some(position), Some(solver)) => {
                Some(SharedTip(Rc::new(solver.tip(position))))
            }
            (Event::Kept, ..) => self.tip(),
            _ => None,
        };
        let places = tip.as_ref().and_then(|tip| tip.0.places(game.kept()));
        publish!(self,
            available: position.is_some(),
            thinking: self.thinking() && event == Event::Kept,
            tip: tip,
            can_apply: places.is_some_and(|places| places != game.kept()),
            wanted: self.thinking() || self.tip().is_some(),
        );
    }
}
