//! One box on one player's sheet.

use std::cell::{Cell, OnceCell};

use glib::{prelude::*, subclass::prelude::*};

use super::GameEvent;
use crate::{
    model::objects::set_and_notify,
    rules::{BoxRule, Category, Game, Move, RuleSet, Seat},
    strategy::Choice,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "FivefoldBoxState")]
pub(crate) enum BoxState {
    #[default]
    Open,
    /// The dice may go here now.
    Offered,
    Scored,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::BoxModel)]
    pub(crate) struct BoxModel {
        pub(super) rule: OnceCell<(&'static RuleSet, &'static BoxRule)>,
        #[property(get, builder(BoxState::Open))]
        pub(super) state: Cell<BoxState>,
        /// What is offered or scored; 0 while the box is merely open.
        #[property(get)]
        pub(super) points: Cell<u32>,
        /// Whether the dice may go here now.
        #[property(get)]
        pub(super) can_score: Cell<bool>,
        /// Whether the hint says to choose it.
        #[property(get)]
        pub(super) hinted: Cell<bool>,
        /// Whether it is the last that its player has filled, while the game lasts.
        #[property(get)]
        pub(super) latest: Cell<bool>,
        /// Whether it is the last that anybody has filled since the game was opened.
        #[property(get)]
        pub(super) fresh: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BoxModel {
        const NAME: &str = "FivefoldBox";
        type Type = super::BoxModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for BoxModel {}
}

glib::wrapper! {
    pub(crate) struct BoxModel(ObjectSubclass<imp::BoxModel>);
}

impl BoxModel {
    pub(super) fn new(rules: &'static RuleSet, rule: &'static BoxRule) -> Self {
        let model: Self = glib::Object::new();
        model.imp().rule.get_or_init(|| (rules, rule));
        model
    }

    pub(crate) fn rule(&self) -> (&'static RuleSet, &'static BoxRule) {
        *self.imp().rule.get().expect("set by new")
    }

    pub(crate) fn category(&self) -> Category {
        self.rule().1.category()
    }

    pub(super) fn update_marks(&self, seat: Seat, latest: Option<Category>, event: GameEvent) {
        set_and_notify!(self,
            latest: latest == Some(self.category()),
            fresh: match event {
                GameEvent::Kept | GameEvent::Rolled | GameEvent::Hinted => self.fresh(),
                _ => event == GameEvent::Scored(seat, self.category()),
            },
        );
    }

    pub(super) fn update_from(&self, game: &Game, seat: Seat, advised: Option<Choice>) {
        let category = self.category();
        let offer = game.check(seat, Move::Score(category)).and_then(|()| game.offer(category));
        let (state, points) = match (game.sheet(seat).written(category), offer) {
            (Some(points), _) => (BoxState::Scored, points),
            (None, Ok(points)) => (BoxState::Offered, points),
            (None, Err(_)) => (BoxState::Open, 0),
        };
        let can_score = state == BoxState::Offered;
        let hinted = can_score && advised == Some(Choice::Score(category));
        set_and_notify!(self,
            state: state,
            points: u32::from(points),
            can_score: can_score,
            hinted: hinted,
        );
    }
}
