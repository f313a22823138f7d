//! One player and their sheet.

use std::cell::{Cell, OnceCell, RefCell};

use glib::{prelude::*, subclass::prelude::*};

use super::{BoxModel, GameEvent};
use crate::{
    model::objects::set_and_notify,
    rules::{Game, MAX_PLAYERS, Seat, Sheet},
    strategy::Choice,
    words::{numbers, players},
};

/// By place. White text on each has a contrast of at least 4.5 to 1.
pub(crate) const SEAT_COLORS: [&str; MAX_PLAYERS] =
    ["#1c6ace", "#1a7f4e", "#c64600", "#813d9c", "#c01c5a", "#0f7585"];

/// A sheet at one moment, for the bindings that show its bonuses.
#[derive(Clone, Debug, PartialEq, glib::Boxed)]
#[boxed_type(name = "FivefoldSheetSnapshot", nullable)]
pub(crate) struct SheetSnapshot(pub(crate) Sheet);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::PlayerModel)]
    pub(crate) struct PlayerModel {
        pub(super) seat: Cell<Option<Seat>>,
        pub(super) boxes: OnceCell<Vec<BoxModel>>,
        /// Where the player sits, counted from 0. It gives the color, and outlasts a rematch.
        #[property(get, construct_only)]
        place: Cell<u32>,
        #[property(get)]
        pub(super) name: RefCell<String>,
        /// The name, and a computer's level.
        #[property(get)]
        pub(super) title: RefCell<String>,
        #[property(get, construct_only)]
        computer: Cell<bool>,
        /// Whether it is this player's turn.
        #[property(get)]
        pub(super) active: Cell<bool>,
        /// Whether this is the person who moves now, or once the computers have.
        #[property(get)]
        pub(super) next_person: Cell<bool>,
        #[property(get)]
        pub(super) total: Cell<u32>,
        #[property(get)]
        pub(super) sheet: RefCell<Option<SheetSnapshot>>,
        /// 1 for the highest total; equal totals share a rank.
        #[property(get)]
        pub(super) rank: Cell<u32>,
        #[property(get)]
        pub(super) winner: Cell<bool>,
        /// The chance to win, such as "57%"; empty unless the standings show it.
        #[property(get)]
        pub(super) chance: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayerModel {
        const NAME: &str = "FivefoldPlayer";
        type Type = super::PlayerModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for PlayerModel {}
}

glib::wrapper! {
    pub(crate) struct PlayerModel(ObjectSubclass<imp::PlayerModel>);
}

impl PlayerModel {
    pub(super) fn new(game: &Game, seat: Seat) -> Self {
        let player = game.setup().player(seat);
        let model: Self = glib::Object::builder()
            .property("place", seat.index() as u32)
            .property("computer", !player.is_person())
            .build();
        let boxes = game.rules().boxes().iter().map(|rule| BoxModel::new(game.rules(), rule));
        model.set_seat(seat);
        model.update_name(game);
        model.imp().boxes.get_or_init(|| boxes.collect());
        model
    }

    /// The position in this game's order of play.
    pub(crate) fn seat(&self) -> Seat {
        self.imp().seat.get().expect("set by new")
    }

    pub(super) fn set_seat(&self, seat: Seat) {
        self.imp().seat.set(Some(seat));
    }

    pub(super) fn update_name(&self, game: &Game) {
        set_and_notify!(self,
            name: players::name(game, self.seat()),
            title: players::name_with_level(game, self.seat()),
        );
    }

    pub(super) fn set_share(&self, share: Option<f64>) {
        set_and_notify!(self, chance: share.map(|share| numbers::chance(share, 0)).unwrap_or_default());
    }

    pub(crate) fn boxes(&self) -> &[BoxModel] {
        self.imp().boxes.get().expect("set by new")
    }

    pub(super) fn update_from(
        &self,
        game: &Game,
        advised: Option<Choice>,
        is_typing: bool,
        event: GameEvent,
    ) {
        let seat = self.seat();
        let own_turns = game.turns().filter(|turn| turn.seat == seat && !game.is_over());
        let latest = own_turns.filter_map(|turn| turn.category()).last();
        for score_box in self.boxes() {
            let _frozen = score_box.freeze_notify();
            score_box.update_from(game, seat, advised, is_typing);
            score_box.update_marks(seat, latest, event);
        }
        set_and_notify!(self,
            active: !game.is_over() && game.seat() == seat,
            next_person: game.next_person() == seat,
            total: u32::from(game.sheet(seat).total()),
            sheet: Some(SheetSnapshot(*game.sheet(seat))),
            rank: game.rank(seat) as u32,
            winner: game.winners().any(|winner| winner == seat),
        );
    }
}
