//! With real dice: what else a correction would change, before it does.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use crate::{
    model::objects::{ListOf, list_item, replace_all, set_and_notify},
    rules::{Consequence, Correction, Game, Move, Seat},
    words::{boxes, join, players, real_dice},
};

list_item! {
    /// A later turn, and what it can become.
    ConsequenceItem in consequence_item {
        title: String,
        subtitle: String,
        options: Option<gtk::StringList>,
        selected: u32,
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::CorrectionPreview)]
    pub(crate) struct CorrectionPreview {
        pub(super) game: RefCell<Option<Rc<Game>>>,
        pub(super) wanted: Cell<Option<(Seat, Correction)>>,
        pub(super) consequences: RefCell<Vec<Consequence>>,
        #[property(get)]
        pub(super) title: RefCell<String>,
        #[property(get)]
        items: ListOf<ConsequenceItem>,
        #[property(get)]
        pub(super) total: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CorrectionPreview {
        const NAME: &str = "FivefoldCorrectionPreview";
        type Type = super::CorrectionPreview;
    }

    #[glib::derived_properties]
    impl ObjectImpl for CorrectionPreview {}
}

glib::wrapper! {
    pub(crate) struct CorrectionPreview(ObjectSubclass<imp::CorrectionPreview>);
}

impl CorrectionPreview {
    /// False if the correction touches no other turn.
    pub(crate) fn open(&self, game: Rc<Game>, seat: Seat, correction: Correction) -> bool {
        let has_opponents = game.setup().players().len() > 1;
        let name =
            if has_opponents { players::name_in_sentence(&game, seat) } else { String::new() };
        let title = real_dice::consequences_title(game.rules(), correction.entry);
        set_and_notify!(self, title: join::with_dots([name, title]));
        self.imp().game.replace(Some(game));
        self.imp().wanted.set(Some((seat, correction)));
        self.imp().consequences.take();
        self.update();
        !self.imp().consequences.borrow().is_empty()
    }

    /// Both are indexes: of an item, and of one of its options.
    pub(crate) fn choose(&self, item: u32, option: u32) {
        let Some((seat, mut correction)) = self.imp().wanted.get() else { return };
        if let Some(consequence) = self.imp().consequences.borrow().get(item as usize)
            && let Some(entry) = consequence.options.get(option as usize)
        {
            correction.choose(consequence.written.category, *entry);
        }
        self.imp().wanted.set(Some((seat, correction)));
        self.update();
    }

    /// The move that does what is shown, and whose it is.
    pub(crate) fn wanted(&self) -> Option<(Seat, Move)> {
        self.imp().wanted.get().map(|(seat, correction)| (seat, Move::Correct(correction)))
    }

    /// All of it, for a screen reader.
    pub(crate) fn spoken(&self) -> Vec<String> {
        let Some(game) = self.imp().game.borrow().clone() else { return Vec::new() };
        let consequences = self.imp().consequences.borrow();
        let changes = consequences.iter().filter_map(|one| real_dice::change(game.rules(), one));
        [self.title()].into_iter().chain(changes).chain([self.total()]).collect()
    }

    fn update(&self) {
        let imp = self.imp();
        let (Some(game), Some((seat, correction))) = (imp.game.borrow().clone(), imp.wanted.get())
        else {
            return;
        };
        let Ok(preview) = game.preview(seat, &correction) else { return };
        let now = &preview.consequences;
        let before = imp.consequences.replace(now.clone());
        // Rows that stay keep the focus.
        let question = |one: &Consequence| (one.written, one.options.clone());
        if !before.iter().map(question).eq(now.iter().map(question)) {
            replace_all(&self.items(), now.iter().map(|one| item(&game, one)));
        }
        set_and_notify!(self,
            total: real_dice::new_total(game.sheet(seat), &preview.sheet),
        );
    }
}

fn item(game: &Game, consequence: &Consequence) -> ConsequenceItem {
    let Consequence { written, options, becomes } = consequence;
    let rules = game.rules();
    let names = options.iter().map(|option| real_dice::option(rules, *written, *option));
    ConsequenceItem::new(
        boxes::name(rules, written.category),
        real_dice::reason(rules, consequence),
        Some(names.collect()),
        options.iter().position(|option| option == becomes).unwrap_or_default() as u32,
    )
}
