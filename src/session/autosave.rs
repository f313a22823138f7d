//! Gives the store each new state of the running game.

use std::cell::{Cell, RefCell};

use crate::{
    model::game::GameEvent,
    rules::{Game, Seat},
    store::{GameId, Renames, SavedGame, Store, statistics},
};

pub(crate) struct Autosave {
    store: Store,
    id: Cell<GameId>,
    /// Under the names in its file, which a rename never changes.
    saved: RefCell<SavedGame>,
    renames: Renames,
}

impl Autosave {
    /// The next start resumes this game, if it has a file by then. A new one gets that at its first
    /// roll.
    pub(crate) fn new(store: Store, id: GameId, saved: SavedGame, renames: Renames) -> Self {
        store.set_open_game(Some(id));
        Self { store, id: Cell::new(id), saved: RefCell::new(saved), renames }
    }

    /// Under its players' names of today.
    pub(super) fn saved(&self) -> SavedGame {
        let saved = self.saved.borrow();
        self.renames.apply(&saved).unwrap_or_else(|| saved.clone())
    }

    /// The work of finding who has beaten their best in this game, for another thread.
    pub(super) fn personal_bests(&self) -> impl FnOnce() -> Vec<(Seat, u16)> + Send + use<> {
        let (store, finished) = (self.store.clone(), self.saved.borrow().clone());
        move || {
            let listing = store.list();
            let games: Vec<_> = listing.readable().map(|(_, saved)| saved).collect();
            statistics::personal_bests(&listing.renamed(finished), &games)
        }
    }

    pub(super) fn id(&self) -> GameId {
        self.id.get()
    }

    pub(super) fn on_event(&self, game: &Game, event: GameEvent) {
        let mut saved = self.saved.borrow_mut();
        if event == GameEvent::Restarted {
            *saved = SavedGame::new(game.clone());
            self.id.set(GameId::unused());
            self.store.set_open_game(Some(self.id()));
            return;
        }
        let in_file = game.reseated(|seat| saved.game.setup().player(seat).clone());
        let in_file = in_file.expect("the same players have played it so far");
        if event == GameEvent::Typed && saved.game == in_file {
            return;
        }
        saved.update(in_file);
        if event == GameEvent::Hinted {
            saved.note_hint(game.seat(), game.round());
        }
        self.store.save(self.id(), saved.clone());
    }

    /// For advice on a turn that may be over.
    pub(super) fn note_hint(&self, seat: Seat, round: usize) {
        self.saved.borrow_mut().note_hint(seat, round);
        self.store.save(self.id(), self.saved.borrow().clone());
    }
}
