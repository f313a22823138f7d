//! One of the shared dice.

use std::cell::{Cell, RefCell};

use glib::{prelude::*, subclass::prelude::*};

use crate::{model::objects::set_if_new, rules::Game, view::Die};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::DieModel)]
    pub(crate) struct DieModel {
        /// Where it is shown: from the left, counted from 0.
        #[property(get, construct_only)]
        place: Cell<u32>,
        /// The accessible name.
        #[property(get)]
        pub(super) name: RefCell<String>,
        /// 0 until the turn's first roll.
        #[property(get)]
        pub(super) face: Cell<u32>,
        /// Whether the faces have the colors of the Colors game.
        #[property(get)]
        pub(super) colored: Cell<bool>,
        /// Whether it stands for a real die.
        #[property(get)]
        pub(super) real: Cell<bool>,
        /// False while the die is kept. A real die then waits for no face.
        #[property(get)]
        pub(super) will_roll: Cell<bool>,
        #[property(get)]
        pub(super) can_toggle: Cell<bool>,
        /// Whether the hint says to keep it.
        #[property(get)]
        pub(super) hinted: Cell<bool>,
        /// Rises with each roll that this die takes part in, even if the face stays the same.
        #[property(get)]
        pub(super) roll_count: Cell<u32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DieModel {
        const NAME: &str = "FivefoldDie";
        type Type = super::DieModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for DieModel {}
}

glib::wrapper! {
    pub(crate) struct DieModel(ObjectSubclass<imp::DieModel>);
}

impl DieModel {
    pub(super) fn new(place: usize) -> Self {
        glib::Object::builder().property("place", place as u32).build()
    }

    pub(super) fn show(&self, game: &Game, die: Die, hinted: bool) {
        let imp = self.imp();
        set_if_new(&imp.name, die.control.label, || self.notify_name());
        set_if_new(&imp.face, die.face.pips.into(), || self.notify_face());
        set_if_new(&imp.colored, game.rules().has_colors(), || self.notify_colored());
        set_if_new(&imp.real, game.setup().has_real_dice(), || self.notify_real());
        set_if_new(&imp.will_roll, die.will_roll, || self.notify_will_roll());
        set_if_new(&imp.can_toggle, die.control.offer.is_some(), || self.notify_can_toggle());
        set_if_new(&imp.hinted, hinted, || self.notify_hinted());
        set_if_new(&imp.roll_count, die.roll_count, || self.notify_roll_count());
    }
}
