//! One of the five shared dice.

use std::cell::Cell;

use glib::{prelude::*, subclass::prelude::*};

use super::typing::{DiceInput, Typing};
use crate::{
    model::objects::set_and_notify,
    rules::{DieSet, Game, Move, Played},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::DieModel)]
    pub(crate) struct DieModel {
        /// Where it is shown: from the left, counted from 0.
        #[property(get, construct_only)]
        place: Cell<u32>,
        /// Which of the game's dice lies there. Not the same while they are sorted.
        pub(super) index: Cell<usize>,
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

    /// The move that keeps this die, or releases it.
    pub(crate) fn toggle(&self, game: &Game) -> Move {
        Move::Keep(game.kept().toggled(self.imp().index.get()))
    }

    pub(super) fn update_from_typing(&self, game: &Game, typing: Typing, to_keep: DieSet) {
        let place = self.place() as usize;
        set_and_notify!(self,
            real: true,
            face: typing.face(game, place).map_or(0, |face| u32::from(face.pips())),
            colored: game.rules().has_colors(),
            will_roll: typing.waiting(game).contains(place),
            can_toggle: typing.check(game, game.seat(), DiceInput::Toggle(place)).is_ok(),
            hinted: to_keep.contains(place),
        );
    }

    /// `place` is that of the game's die which this one shows.
    pub(super) fn update_from(
        &self,
        game: &Game,
        place: usize,
        just_rolled: bool,
        to_keep: DieSet,
    ) {
        self.imp().index.set(place);
        let rolled = just_rolled
            && matches!(game.record().last(), Some(Played::Roll { kept, .. }) if !kept.contains(place));
        set_and_notify!(self,
            face: game.dice().map_or(0, |dice| u32::from(dice.faces()[place].pips())),
            colored: game.rules().has_colors(),
            will_roll: !game.kept().contains(place),
            can_toggle: game.check(game.seat(), self.toggle(game)).is_ok(),
            hinted: to_keep.contains(place),
            roll_count: self.roll_count() + u32::from(rolled),
        );
    }
}
