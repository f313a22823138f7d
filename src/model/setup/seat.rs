//! One seat in New Game. A seat keeps its number; players move from seat to seat.

use std::cell::{Cell, RefCell};

use glib::{prelude::*, subclass::prelude::*};

use crate::{
    model::objects::set_if_new,
    rules::{Level, Look, Player},
    words::{players, typed},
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
        #[property(get, set)]
        head_start: Cell<u32>,
        /// Without a color, unless somebody has chosen one here.
        pub(super) chosen: Cell<Look>,
        /// These three are as the game would show them.
        #[property(get)]
        pub(super) shown_name: RefCell<String>,
        #[property(get)]
        pub(super) color: Cell<u32>,
        #[property(get)]
        pub(super) emblem: RefCell<String>,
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
        let mut player = Player::new(typed::sanitize_name(&self.name()), Level::find(&self.kind()));
        player.look = self.imp().chosen.get();
        player.head_start = self.head_start() as u16;
        player
    }

    pub(super) fn choose_look(&self, look: Look) {
        self.imp().chosen.set(look);
    }

    pub(super) fn show_look(&self, player: &Player) {
        let imp = self.imp();
        set_if_new(&imp.shown_name, player.name().to_owned(), || self.notify_shown_name());
        set_if_new(&imp.color, player.look.color.unwrap_or_default().into(), || {
            self.notify_color()
        });
        set_if_new(&imp.emblem, players::emblem(player.name(), player.look.face), || {
            self.notify_emblem()
        });
    }

    pub(super) fn set_player(&self, player: &Player) {
        self.imp().chosen.set(player.look);
        self.set_name(typed::sanitize_name(player.name()));
        self.set_kind(player.kind());
        self.set_head_start(u32::from(player.head_start));
    }
}
