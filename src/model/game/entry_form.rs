//! With real dice: the choice of a score for an open box, or of a correction for a filled one.

use std::{
    cell::{Cell, RefCell},
    sync::Arc,
};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use crate::{
    model::objects::{List, TextList, set_if_new},
    rules::{Category, Correction, Entry, Game, Move, Seat, Sheet},
    words::{boxes, players, real_dice},
};

/// One score that a box can have.
#[derive(Clone)]
pub(crate) struct EntryItem {
    pub(crate) label: String,
    pub(crate) entry: Entry,
    /// Whether it is what the sheet has now.
    pub(crate) is_written: bool,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::EntryForm)]
    pub(crate) struct EntryForm {
        pub(super) game: RefCell<Option<Arc<Game>>>,
        /// What the three lists stand for.
        pub(super) seats: RefCell<Vec<Seat>>,
        pub(super) filled: RefCell<Vec<Category>>,
        pub(super) targets: RefCell<Vec<Category>>,
        #[property(get)]
        pub(super) title: RefCell<String>,
        /// Only then are the three lists to be shown.
        #[property(get)]
        pub(super) correcting: Cell<bool>,
        #[property(get)]
        pub(super) has_opponents: Cell<bool>,
        /// Those who have filled a box.
        #[property(get)]
        player_names: TextList,
        #[property(get, set)]
        selected_player: Cell<u32>,
        /// Their filled boxes.
        #[property(get)]
        filled_names: TextList,
        #[property(get, set)]
        selected_filled: Cell<u32>,
        /// The boxes that the score can go in.
        #[property(get)]
        target_names: TextList,
        #[property(get, set)]
        selected_target: Cell<u32>,
        pub(super) scores: List<EntryItem>,
        pub(super) bonus_scores: List<EntryItem>,
        /// Empty if there are none.
        #[property(get)]
        pub(super) bonus_title: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for EntryForm {
        const NAME: &str = "FivefoldEntryForm";
        type Type = super::EntryForm;
    }

    #[glib::derived_properties]
    impl ObjectImpl for EntryForm {}
}

glib::wrapper! {
    pub(crate) struct EntryForm(ObjectSubclass<imp::EntryForm>);
}

impl EntryForm {
    pub(crate) fn scores(&self) -> &List<EntryItem> {
        &self.imp().scores
    }

    /// Those that come with the Yahtzee bonus.
    pub(crate) fn bonus_scores(&self) -> &List<EntryItem> {
        &self.imp().bonus_scores
    }

    /// Starts at one box of one player. Call it once.
    pub(crate) fn open(&self, game: &Arc<Game>, seat: Seat, category: Category) {
        let imp = self.imp();
        imp.game.replace(Some(game.clone()));
        if game.sheet(seat).written(category).is_none() {
            self.offer_seats(&[seat], seat);
            self.offer_targets(&[category], category);
            set_if_new(&imp.title, boxes::name(game.rules(), category), || self.notify_title());
            return self.list_scores();
        }
        set_if_new(&imp.title, real_dice::correction_title(), || self.notify_title());
        set_if_new(&imp.correcting, true, || self.notify_correcting());
        set_if_new(&imp.has_opponents, game.setup().has_opponents(), || {
            self.notify_has_opponents()
        });
        self.connect_selected_player_notify(Self::list_filled);
        self.connect_selected_filled_notify(Self::list_targets);
        self.connect_selected_target_notify(Self::list_scores);
        let has_entries = |seat: &Seat| filled_boxes(game.sheet(*seat)).next().is_some();
        let seats: Vec<_> = game.setup().seats().filter(has_entries).collect();
        self.offer_seats(&seats, seat);
        let filled = imp.filled.borrow().clone();
        self.set_selected_filled(position(&filled, category));
    }

    /// The move that choosing `entry` makes, and whose it is.
    pub(crate) fn wanted(&self, entry: Entry) -> Option<(Seat, Move)> {
        let correct = |wrong| Move::Correct(Correction::new(wrong, entry));
        Some((self.seat()?, self.wrong().map_or(Move::Write(entry), correct)))
    }

    /// Goes on with `game`, in which somebody has moved. False if what is shown no longer holds.
    pub(crate) fn follow(&self, game: &Arc<Game>) -> bool {
        let before = self.game();
        self.imp().game.replace(Some(game.clone()));
        let has_boxes = |seat: &Seat| {
            let is_there = game.setup().has_seat(*seat);
            is_there && (!self.correcting() || game.round_of(*seat) > 0)
        };
        let is_same = |seat: Seat| {
            game.sheet(seat) == before.sheet(seat) && (self.correcting() || game.seat() == seat)
        };
        self.imp().seats.borrow().iter().all(has_boxes) && self.seat().is_some_and(is_same)
    }

    fn game(&self) -> Arc<Game> {
        self.imp().game.borrow().clone().expect("set by open")
    }

    fn seat(&self) -> Option<Seat> {
        self.imp().seats.borrow().get(self.selected_player() as usize).copied()
    }

    fn wrong(&self) -> Option<Category> {
        self.imp().filled.borrow().get(self.selected_filled() as usize).copied()
    }

    fn target(&self) -> Option<Category> {
        self.imp().targets.borrow().get(self.selected_target() as usize).copied()
    }

    /// As it was when the turn in question began.
    fn sheet(&self) -> Option<Sheet> {
        let seat = self.seat()?;
        match self.wrong() {
            Some(wrong) => self.game().sheet_before(seat, wrong),
            None => Some(*self.game().sheet(seat)),
        }
    }

    fn list_filled(&self) {
        let Some(seat) = self.seat() else { return };
        let game = self.game();
        let sheet = game.sheet(seat);
        self.imp().filled.replace(filled_boxes(sheet).collect());
        let names =
            filled_boxes(sheet).map(|category| real_dice::filled_box(&game, seat, category));
        self.filled_names().replace(names);
        self.set_selected_filled(0);
    }

    fn list_targets(&self) {
        let (Some(wrong), Some(then)) = (self.wrong(), self.sheet()) else { return };
        // A later turn that has taken the box will be given another.
        let was_open = |category: &Category| then.check_open(*category).is_ok();
        let targets: Vec<_> = then.rules().categories().filter(was_open).collect();
        self.offer_targets(&targets, wrong);
    }

    fn offer_seats(&self, seats: &[Seat], chosen: Seat) {
        self.imp().seats.replace(seats.to_vec());
        self.player_names().replace(seats.iter().map(|seat| players::name(&self.game(), *seat)));
        self.set_selected_player(position(seats, chosen));
    }

    fn offer_targets(&self, targets: &[Category], chosen: Category) {
        self.imp().targets.replace(targets.to_vec());
        let names = targets.iter().map(|category| boxes::name(self.game().rules(), *category));
        self.target_names().replace(names);
        self.set_selected_target(position(targets, chosen));
    }

    fn list_scores(&self) {
        let (Some(sheet), Some(target)) = (self.sheet(), self.target()) else { return };
        let game = self.game();
        let rules = game.rules();
        let written = self
            .seat()
            .zip(self.wrong())
            .and_then(|(seat, wrong)| self.game().written_entry(seat, wrong));
        let item = |entry: Entry| EntryItem {
            label: real_dice::score(rules, entry),
            entry,
            is_written: written == Some(entry),
        };
        let (with_bonus, plain): (Vec<_>, Vec<_>) =
            sheet.entries(target).into_iter().map(item).partition(|item| item.entry.earns_bonus);
        let title = with_bonus.first().map(|_| real_dice::further_yahtzee(rules));
        set_if_new(&self.imp().bonus_title, title.unwrap_or_default(), || {
            self.notify_bonus_title()
        });
        self.scores().replace(plain);
        self.bonus_scores().replace(with_bonus);
    }
}

fn filled_boxes(sheet: &Sheet) -> impl Iterator<Item = Category> {
    sheet.rules().categories().filter(|category| sheet.written(*category).is_some())
}

fn position<Item: PartialEq>(list: &[Item], item: Item) -> u32 {
    list.iter().position(|own| *own == item).unwrap_or_default() as u32
}
