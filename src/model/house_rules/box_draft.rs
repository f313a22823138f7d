//! One box of house rules while they are being edited: whether the sheet has it, and its worth.

use std::{
    cell::{Cell, OnceCell},
    marker::PhantomData,
};

use glib::{prelude::*, subclass::prelude::*};

use super::NumberModel;
use crate::{
    rules::{BoxRule, HouseRules, RuleSet, Worth},
    words::boxes,
};

/// Where fixed points start out in a box that had none.
const NEW_POINTS: u16 = 20;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::BoxDraft)]
    pub(crate) struct BoxDraft {
        /// The base, and the box as it has it.
        pub(super) usual: OnceCell<(&'static RuleSet, BoxRule)>,
        #[property(get, set)]
        on_sheet: Cell<bool>,
        /// An index into the worths.
        #[property(get, set)]
        choice: Cell<u32>,
        #[property(get, construct_only)]
        points: OnceCell<NumberModel>,
        /// These two follow the choice.
        #[property(get = |this: &Self| this.obj().rule().fixed_worth().is_some())]
        is_fixed: PhantomData<bool>,
        #[property(get = |this: &Self| boxes::worth_in_short(this.obj().rule().worth))]
        worth_in_short: PhantomData<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BoxDraft {
        const NAME: &str = "FivefoldBoxDraft";
        type Type = super::BoxDraft;
    }

    #[glib::derived_properties]
    impl ObjectImpl for BoxDraft {}
}

glib::wrapper! {
    pub(crate) struct BoxDraft(ObjectSubclass<imp::BoxDraft>);
}

impl BoxDraft {
    /// One for each box that the sheet can have. Those that it has keep their order.
    pub(super) fn all_of(house: &HouseRules) -> Vec<Self> {
        let mut all = house.possible_boxes();
        let is_on_sheet =
            |rule: &&mut BoxRule| house.categories().any(|own| own == rule.category());
        for (place, own) in all.iter_mut().filter(is_on_sheet).zip(&house.boxes) {
            *place = *own;
        }
        all.into_iter().map(|rule| Self::new(house, rule)).collect()
    }

    fn new(house: &HouseRules, own: BoxRule) -> Self {
        let usual = house.usual_box(own.category()).unwrap_or(own);
        let name = boxes::name(house.base, own.category());
        let points = own.fixed_worth().or(usual.fixed_worth()).unwrap_or(NEW_POINTS);
        let draft: Self = glib::Object::builder()
            .property("points", NumberModel::new(name, HouseRules::POINTS, points))
            .property("on-sheet", house.boxes.contains(&own))
            .build();
        draft.imp().usual.get_or_init(|| (house.base, usual));
        let choice = draft.worths().iter().position(|worth| *worth == own.worth);
        draft.set_choice(choice.unwrap_or_default() as u32);
        draft.connect_choice_notify(|draft| {
            draft.notify_is_fixed();
            draft.notify_worth_in_short();
        });
        draft
    }

    pub(crate) fn base(&self) -> &'static RuleSet {
        self.imp().usual.get().expect("set by new").0
    }

    fn usual(&self) -> BoxRule {
        self.imp().usual.get().expect("set by new").1
    }

    /// What can be chosen. An upper box has no choice.
    pub(crate) fn worths(&self) -> Vec<Worth> {
        let usual = self.usual();
        if usual.category().is_upper() {
            return vec![usual.worth];
        }
        let mut worths = vec![Worth::SUM];
        if matches!(usual.worth, Worth::TotalPlus(1..)) {
            worths.push(usual.worth);
        }
        if usual.can_be_matched() {
            worths.push(Worth::Matched);
        }
        worths.push(Worth::Fixed(self.points().get()));
        worths
    }

    pub(crate) fn rule(&self) -> BoxRule {
        let mut rule = self.usual();
        if let Some(worth) = self.worths().get(self.choice() as usize) {
            rule.worth = *worth;
        }
        rule
    }
}
