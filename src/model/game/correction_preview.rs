//! With real dice: what else a correction would change, before it does.

use std::{
    cell::{Cell, RefCell},
    sync::Arc,
};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use crate::{
    model::objects::{List, set_if_new},
    rules::{Category, Consequence, Correction, Entry, Game, Move, RuleSet, Seat},
    words::{boxes, join, players, real_dice},
};

/// A later turn, and what it can become.
#[derive(Clone)]
pub(crate) struct ConsequenceItem {
    /// The box that it has filled so far.
    pub(crate) category: Category,
    pub(crate) title: String,
    pub(crate) subtitle: String,
    /// Each with its label.
    pub(crate) options: Vec<(Entry, String)>,
    pub(crate) selected: u32,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::CorrectionPreview)]
    pub(crate) struct CorrectionPreview {
        pub(super) game: RefCell<Option<Arc<Game>>>,
        pub(super) wanted: Cell<Option<(Seat, Correction)>>,
        pub(super) consequences: RefCell<Vec<Consequence>>,
        #[property(get)]
        pub(super) title: RefCell<String>,
        pub(super) items: List<ConsequenceItem>,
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
    pub(crate) fn items(&self) -> &List<ConsequenceItem> {
        &self.imp().items
    }

    /// False if the correction touches no other turn.
    pub(crate) fn open(&self, game: Arc<Game>, seat: Seat, correction: Correction) -> bool {
        let has_opponents = game.setup().has_opponents();
        let name =
            if has_opponents { players::name_in_sentence(&game, seat) } else { String::new() };
        let title = real_dice::consequences_title(game.rules(), correction.entry);
        set_if_new(&self.imp().title, join::with_dots([name, title]), || self.notify_title());
        self.imp().game.replace(Some(game));
        self.imp().wanted.set(Some((seat, correction)));
        self.imp().consequences.take();
        self.update();
        !self.imp().consequences.borrow().is_empty()
    }

    /// Has the later turn that filled a box become `entry`. True if the items have been replaced.
    pub(crate) fn choose(&self, later: Category, entry: Entry) -> bool {
        let Some((seat, mut correction)) = self.imp().wanted.get() else { return false };
        correction.choose(later, entry);
        self.imp().wanted.set(Some((seat, correction)));
        self.update()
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

    /// True if the items have been replaced.
    fn update(&self) -> bool {
        let imp = self.imp();
        let Some(game) = imp.game.borrow().clone() else { return false };
        let Some((seat, correction)) = imp.wanted.get() else { return false };
        let Ok(preview) = game.preview(seat, &correction) else { return false };
        let now = &preview.consequences;
        let before = imp.consequences.replace(now.clone());
        // Rows that stay keep the focus.
        let question = |one: &Consequence| (one.written, one.options.clone());
        let has_other_questions = !before.iter().map(question).eq(now.iter().map(question));
        if has_other_questions {
            self.items().replace(now.iter().map(|one| item(game.rules(), one)));
        }
        let total = real_dice::new_total(game.sheet(seat), &preview.sheet);
        set_if_new(&imp.total, total, || self.notify_total());
        has_other_questions
    }
}

fn item(rules: &RuleSet, consequence: &Consequence) -> ConsequenceItem {
    let Consequence { written, options, becomes } = consequence;
    let labeled = |option: &Entry| (*option, real_dice::option(rules, *written, *option));
    ConsequenceItem {
        category: written.category,
        title: boxes::name(rules, written.category),
        subtitle: real_dice::reason(rules, consequence),
        options: options.iter().map(labeled).collect(),
        selected: options.iter().position(|option| option == becomes).unwrap_or_default() as u32,
    }
}
