//! Gives the store each new state of the running game.

use std::cell::{Cell, RefCell};

use crate::{
    model::game::GameEvent,
    rules::{Game, Seat},
    store::{GameId, SavedGame, Store, statistics},
};

pub(crate) struct Autosave {
    store: Store,
    id: Cell<GameId>,
    saved: RefCell<SavedGame>,
}

impl Autosave {
    /// The next start resumes this game, if it has a file by then. A new one gets that at its first
    /// roll.
    pub(crate) fn new(store: Store, id: GameId, saved: SavedGame) -> Self {
        store.set_open_game(Some(id));
        Self { store, id: Cell::new(id), saved: RefCell::new(saved) }
    }

    pub(super) fn saved(&self) -> SavedGame {
        self.saved.borrow().clone()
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
        if event == GameEvent::Typed && saved.game == *game {
            return;
        }
        saved.update(game.clone());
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
