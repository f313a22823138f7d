//! With real dice: the choice of a score for an open box, or of a correction for a filled one.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use crate::{
    model::objects::{ListOf, list_item, replace_all, replace_texts, set_and_notify},
    rules::{Category, Correction, Entry, Game, Move, Seat, Sheet},
    words::{boxes, players, real_dice},
};

list_item! {
    /// One score that a box can have.
    EntryItem in entry_item {
        label: String,
        points: u32,
        earns_bonus: bool,
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::EntryForm)]
    pub(crate) struct EntryForm {
        pub(super) game: OnceCell<Rc<Game>>,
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
        player_names: ListOf<gtk::StringObject>,
        #[property(get, set)]
        selected_player: Cell<u32>,
        /// Their filled boxes.
        #[property(get)]
        filled_names: ListOf<gtk::StringObject>,
        #[property(get, set)]
        selected_filled: Cell<u32>,
        /// The boxes that the score can go in.
        #[property(get)]
        target_names: ListOf<gtk::StringObject>,
        #[property(get, set)]
        selected_target: Cell<u32>,
        #[property(get)]
        scores: ListOf<EntryItem>,
        /// Those that come with the Yahtzee bonus.
        #[property(get)]
        bonus_scores: ListOf<EntryItem>,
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
    /// Starts at one box of one player. Call it once.
    pub(crate) fn open(&self, game: &Rc<Game>, seat: Seat, category: Category) {
        let imp = self.imp();
        imp.game.get_or_init(|| game.clone());
        if game.sheet(seat).written(category).is_none() {
            self.offer_seats(&[seat], seat);
            self.offer_targets(&[category], category);
            set_and_notify!(self, title: boxes::name(game.rules(), category));
            return self.list_scores();
        }
        set_and_notify!(self,
            title: real_dice::correction_title(),
            correcting: true,
            has_opponents: game.setup().players().len() > 1,
        );
        self.connect_selected_player_notify(Self::list_filled);
        self.connect_selected_filled_notify(Self::list_targets);
        self.connect_selected_target_notify(Self::list_scores);
        let has_entries = |seat: &Seat| filled_boxes(game.sheet(*seat)).next().is_some();
        let seats: Vec<_> = game.setup().seats().filter(has_entries).collect();
        self.offer_seats(&seats, seat);
        let filled = imp.filled.borrow().clone();
        self.set_selected_filled(position(&filled, category));
    }

    /// The move that choosing `item` makes, and whose it is.
    pub(crate) fn wanted(&self, item: &EntryItem) -> Option<(Seat, Move)> {
        let (points, earns_bonus) = (item.points() as u16, item.earns_bonus());
        let entry = Entry { category: self.target()?, points, earns_bonus };
        Some((
            self.seat()?,
            self.wrong()
                .map_or(Move::Write(entry), |wrong| Move::Correct(Correction::new(wrong, entry))),
        ))
    }

    fn game(&self) -> &Game {
        self.imp().game.get().expect("set by open")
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
        let Some(sheet) = self.seat().map(|seat| self.game().sheet(seat)) else { return };
        self.imp().filled.replace(filled_boxes(sheet).collect());
        let names = filled_boxes(sheet).map(|category| real_dice::filled_box(sheet, category));
        replace_texts(&self.filled_names(), names);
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
        replace_texts(
            &self.player_names(),
            seats.iter().map(|seat| players::name(self.game(), *seat)),
        );
        self.set_selected_player(position(seats, chosen));
    }

    fn offer_targets(&self, targets: &[Category], chosen: Category) {
        self.imp().targets.replace(targets.to_vec());
        let names = targets.iter().map(|category| boxes::name(self.game().rules(), *category));
        replace_texts(&self.target_names(), names);
        self.set_selected_target(position(targets, chosen));
    }

    fn list_scores(&self) {
        let (Some(sheet), Some(target)) = (self.sheet(), self.target()) else { return };
        let item = |entry: Entry| {
            EntryItem::new(
                real_dice::score(sheet.rules(), entry),
                entry.points.into(),
                entry.earns_bonus,
            )
        };
        let (with_bonus, plain): (Vec<_>, Vec<_>) =
            sheet.entries(target).into_iter().map(item).partition(EntryItem::earns_bonus);
        let title = with_bonus.first().map(|_| real_dice::further_yahtzee(sheet.rules()));
        set_and_notify!(self, bonus_title: title.unwrap_or_default());
        replace_all(&self.scores(), plain);
        replace_all(&self.bonus_scores(), with_bonus);
    }
}

fn filled_boxes(sheet: &Sheet) -> impl Iterator<Item = Category> {
    sheet.rules().categories().filter(|category| sheet.written(*category).is_some())
}

fn position<Item: PartialEq>(list: &[Item], item: Item) -> u32 {
    list.iter().position(|own| *own == item).unwrap_or_default() as u32
}
