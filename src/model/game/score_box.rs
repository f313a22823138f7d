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
        /// Whether the dice may go here now. With real dice, also whether a score can be written or
        /// corrected here.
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
        let own_box = (seat, self.category());
        let fresh = match event {
            GameEvent::Kept
            | GameEvent::Rolled
            | GameEvent::Typed
            | GameEvent::Hinted
            | GameEvent::Renamed => self.fresh(),
            GameEvent::Corrected(seat, category) | GameEvent::Scored(seat, category) => {
                (seat, category) == own_box
            }
            _ => false,
        };
        set_and_notify!(self, latest: latest == Some(self.category()), fresh: fresh);
    }

    /// While real dice are being typed, those of the game are out of date, and offer nothing.
    pub(super) fn update_from(
        &self,
        game: &Game,
        seat: Seat,
        advised: Option<Choice>,
        is_typing: bool,
    ) {
        let (category, sheet) = (self.category(), game.sheet(seat));
        let offer = game.check(seat, Move::Score(category)).and_then(|()| game.offer(category));
        let (state, points) = match (sheet.written(category), offer.ok().filter(|_| !is_typing)) {
            (Some(points), _) => (BoxState::Scored, points),
            (None, Some(points)) => (BoxState::Offered, points),
            (None, None) => (BoxState::Open, 0),
        };
        let keeps_score = game.setup().has_real_dice() && (game.seat() == seat || game.is_over());
        let can_score = match state {
            BoxState::Offered => true,
            BoxState::Scored => keeps_score,
            BoxState::Open => {
                keeps_score
                    && (is_typing || game.dice().is_none())
                    && sheet.check_open(category).is_ok()
            }
        };
        let hinted = state == BoxState::Offered && advised == Some(Choice::Score(category));
        set_and_notify!(self,
            state: state,
            points: u32::from(points),
            can_score: can_score,
            hinted: hinted,
        );
    }
}
