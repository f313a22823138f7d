//! One player, with their sheet and what their window says of the turn.

use std::{
    cell::{Cell, OnceCell, RefCell},
    marker::PhantomData,
};

use glib::{prelude::*, subclass::prelude::*};

use super::RowModel;
use crate::{
    model::objects::set_if_new,
    rules::{Game, Seat},
    strategy::Choice,
    view::{Layout, Row, Sums, TableState},
    words::{numbers, players, status, table_changes},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::PlayerModel)]
    pub(crate) struct PlayerModel {
        pub(super) seat: Cell<Option<Seat>>,
        /// The pad's rows, with one for a head start that may yet be given.
        pub(super) rows: OnceCell<Vec<RowModel>>,
        /// Where the player sits, counted from 0.
        #[property(get)]
        pub(super) place: Cell<u32>,
        #[property(get)]
        pub(super) color: Cell<u32>,
        /// A person's face or initial.
        #[property(get)]
        pub(super) emblem: RefCell<String>,
        /// Stands under the name.
        #[property(get)]
        pub(super) note: RefCell<String>,
        /// Stands after a total that sets no record.
        #[property(get)]
        pub(super) star: RefCell<String>,
        /// Whether this is a person who plays their own turns.
        #[property(get)]
        pub(super) playing: Cell<bool>,
        #[property(get)]
        pub(super) has_left: Cell<bool>,
        /// For a person who has not won; otherwise empty.
        #[property(get)]
        pub(super) consolation: RefCell<String>,
        #[property(get, construct_only)]
        computer: Cell<bool>,
        #[property(get = |this: &Self| this.obj().row(Row::Total).clone())]
        total_row: PhantomData<RowModel>,
        #[property(get)]
        pub(super) name: RefCell<String>,
        /// The name, and a computer's level.
        #[property(get)]
        pub(super) title: RefCell<String>,
        /// Empty while the badge shows the emblem.
        #[property(get)]
        pub(super) icon_name: RefCell<String>,
        /// Whether it is this player's turn.
        #[property(get)]
        pub(super) active: Cell<bool>,
        /// Whether this is the person who moves now, or once the computers have.
        #[property(get)]
        pub(super) next_person: Cell<bool>,
        #[property(get)]
        pub(super) total: Cell<u32>,
        /// 1 for the highest total; equal totals share a rank. 0 for whoever has left.
        #[property(get)]
        pub(super) rank: Cell<u32>,
        #[property(get)]
        pub(super) winner: Cell<bool>,
        /// The chance to win, such as "57%"; empty unless the standings show it.
        #[property(get)]
        pub(super) chance: RefCell<String>,
        #[property(get)]
        pub(super) prompt: RefCell<String>,
        /// The round, the headline and the prompt, for a screen reader.
        #[property(get)]
        pub(super) spoken_status: RefCell<String>,
        /// From here on, the [`Sums`] of their sheet.
        #[property(get)]
        pub(super) subtotal: RefCell<String>,
        #[property(get)]
        pub(super) bonus_title: RefCell<String>,
        #[property(get)]
        pub(super) bonus_text: RefCell<String>,
        #[property(get)]
        pub(super) bonus_remark: RefCell<String>,
        #[property(get)]
        pub(super) bonus_fraction: Cell<f32>,
        #[property(get)]
        pub(super) bonus_spoken: RefCell<String>,
        #[property(get)]
        pub(super) yahtzee_bonus: RefCell<String>,
        #[property(get)]
        pub(super) head_start_remark: RefCell<String>,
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
        let model: Self =
            glib::Object::builder().property("computer", !game.setup().is_person(seat)).build();
        model
            .imp()
            .rows
            .get_or_init(|| Layout::pad(game.rules(), true).rows().map(RowModel::new).collect());
        model
    }

    /// The position in this game's order of play.
    pub(crate) fn seat(&self) -> Seat {
        self.imp().seat.get().expect("set by the game")
    }

    pub(super) fn set_seat(&self, seat: Seat) {
        self.imp().seat.set(Some(seat));
    }

    pub(crate) fn rows(&self) -> &[RowModel] {
        self.imp().rows.get().expect("set by new")
    }

    pub(crate) fn row(&self, row: Row) -> &RowModel {
        self.rows().iter().find(|model| model.row() == row).expect("the pad has this row")
    }

    pub(super) fn set_share(&self, share: Option<f64>) {
        let chance = share.map(|share| numbers::chance(share, 0)).unwrap_or_default();
        set_if_new(&self.imp().chance, chance, || self.notify_chance());
    }

    /// `advised` is the move of the hint that is shown.
    pub(super) fn show(&self, table: &TableState, advised: Option<Choice>) {
        let game = &*table.game;
        let seat = self.seat();
        let column = table.column(seat, self.rows().iter().map(RowModel::row));
        for (model, view) in self.rows().iter().zip(column) {
            model.show(view, advised);
        }
        let standing = table.standing(seat);
        let icon_name =
            standing.icon.map(|icon| format!("fivefold-{icon}-symbolic")).unwrap_or_default();
        let place = table.seats.iter().position(|own| *own == seat).unwrap_or_default();
        let spoken = status::spoken(game, seat);
        let imp = self.imp();
        set_if_new(&imp.name, standing.name, || self.notify_name());
        set_if_new(&imp.place, place as u32, || self.notify_place());
        set_if_new(&imp.color, game.setup().color(seat) as u32, || self.notify_color());
        set_if_new(&imp.emblem, standing.emblem, || self.notify_emblem());
        set_if_new(&imp.note, standing.note, || self.notify_note());
        set_if_new(&imp.star, table_changes::star(game, seat).to_owned(), || self.notify_star());
        set_if_new(&imp.playing, game.is_person(seat), || self.notify_playing());
        set_if_new(&imp.has_left, standing.has_left, || self.notify_has_left());
        set_if_new(&imp.consolation, status::consolation(game, seat), || self.notify_consolation());
        set_if_new(&imp.title, players::name_with_level(game, seat), || self.notify_title());
        set_if_new(&imp.icon_name, icon_name, || self.notify_icon_name());
        set_if_new(&imp.active, table.is_turn_of(seat), || self.notify_active());
        set_if_new(&imp.next_person, game.next_person() == seat, || self.notify_next_person());
        set_if_new(&imp.total, game.sheet(seat).total().into(), || self.notify_total());
        set_if_new(&imp.rank, game.rank(seat).unwrap_or_default() as u32, || self.notify_rank());
        set_if_new(&imp.winner, game.has_won(seat), || self.notify_winner());
        set_if_new(&imp.prompt, table.status(seat).prompt, || self.notify_prompt());
        set_if_new(&imp.spoken_status, spoken, || self.notify_spoken_status());
        self.show_sums(Sums::of(game.rules(), game.sheet(seat)));
    }

    fn show_sums(&self, sums: Sums) {
        let imp = self.imp();
        set_if_new(&imp.subtotal, sums.subtotal, || self.notify_subtotal());
        set_if_new(&imp.bonus_title, sums.bonus.title, || self.notify_bonus_title());
        set_if_new(&imp.bonus_text, sums.bonus.text, || self.notify_bonus_text());
        set_if_new(&imp.bonus_remark, sums.bonus.remark, || self.notify_bonus_remark());
        set_if_new(&imp.bonus_fraction, sums.bonus.fraction, || self.notify_bonus_fraction());
        set_if_new(&imp.bonus_spoken, sums.bonus.spoken, || self.notify_bonus_spoken());
        set_if_new(&imp.yahtzee_bonus, sums.yahtzee_bonus, || self.notify_yahtzee_bonus());
        set_if_new(&imp.head_start_remark, sums.head_start, || self.notify_head_start_remark());
    }
}
