//! One seat in New Game. A seat keeps its number; players move from seat to seat.

use std::cell::{Cell, RefCell};

use glib::{prelude::*, subclass::prelude::*};

use crate::{
    rules::{Level, Player},
    words::typed,
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::SeatModel)]
    pub(crate) struct SeatModel {
        /// Counted from 0.
        #[property(get, construct_only)]
        index: Cell<u32>,
        /// As typed; empty for the seat's default name.
        #[property(get, set)]
        name: RefCell<String>,
        /// `person`, or the id of a level.
        #[property(get, set)]
        kind: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SeatModel {
        const NAME: &str = "FivefoldSeat";
        type Type = super::SeatModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for SeatModel {}
}

glib::wrapper! {
    pub(crate) struct SeatModel(ObjectSubclass<imp::SeatModel>);
}

impl SeatModel {
    pub(super) fn new(index: u32, player: &Player) -> Self {
        let seat: Self = glib::Object::builder().property("index", index).build();
        seat.set_player(player);
        seat
    }

    pub(super) fn player(&self) -> Player {
        Player::new(typed::sanitize_name(&self.name()), Level::find(&self.kind()))
    }

    pub(super) fn set_player(&self, player: &Player) {
        self.set_name(typed::sanitize_name(player.name()));
        self.set_kind(player.kind());
    }
}
