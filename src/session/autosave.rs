//! Gives the store each new state of the running game.

use std::cell::{Cell, RefCell};

use crate::{
    history::{History, Renames, statistics},
    model::game::GameEvent,
    rules::{Game, Seat},
    store::{GameId, SavedGame},
};

pub(crate) struct Autosave {
    history: History,
    id: Cell<GameId>,
    /// Under the names in its file, which a rename never changes.
    saved: RefCell<SavedGame>,
    renames: RefCell<Renames>,
    /// Whether the history has been asked to read its files.
    has_read_ahead: Cell<bool>,
}

impl Autosave {
    /// The next start resumes this game, if it has a file by then. A new one gets that at its first
    /// roll.
    pub(crate) fn new(history: History, id: GameId, saved: SavedGame, renames: Renames) -> Self {
        history.store().set_open_game(Some(id));
        Self {
            history,
            id: Cell::new(id),
            saved: RefCell::new(saved),
            renames: RefCell::new(renames),
            has_read_ahead: Cell::new(false),
        }
    }

    /// Under its players' names of today.
    pub(super) fn saved(&self) -> SavedGame {
        self.renames.borrow().apply(&self.saved.borrow())
    }

    pub(super) fn set_renames(&self, renames: Renames) {
        self.renames.replace(renames);
    }

    /// The work of finding who has beaten their best in this game, for another thread.
    pub(super) fn personal_bests(&self) -> impl FnOnce() -> Vec<(Seat, u16)> + Send + use<> {
        let history = self.history.clone();
        let finished = self.saved.borrow().clone();
        move || statistics::personal_bests(&finished, &history.files().read_all())
    }

    pub(super) fn history(&self) -> History {
        self.history.clone()
    }

    pub(super) fn id(&self) -> GameId {
        self.id.get()
    }

    pub(super) fn on_event(&self, game: &Game, event: GameEvent) {
        let mut saved = self.saved.borrow_mut();
        if event == GameEvent::Restarted {
            *saved = SavedGame::new(game.clone());
            self.id.set(GameId::unused());
            // At once, so that the series survives a restart.
            self.history.store().save(self.id(), saved.clone());
            self.history.store().set_open_game(Some(self.id()));
            return;
        }
        let in_file = game.reseated(|seat| {
            let player = game.setup().player(seat);
            player.renamed(saved.game.setup().players().get(seat.index()).unwrap_or(player).name())
        });
        let in_file = in_file.expect("the same players have played it so far");
        if event == GameEvent::Typed && saved.game == in_file {
            return;
        }
        // A new look is no reason to write a file, or to date one anew.
        if event == GameEvent::Renamed {
            saved.game = in_file;
            return;
        }
        saved.update(in_file);
        if event == GameEvent::Hinted {
            saved.note_hint(game.seat(), game.round());
        }
        self.history.store().save(self.id(), saved.clone());
        if matches!(event, GameEvent::Rolled | GameEvent::Scored(..)) {
            self.read_ahead();
        }
    }

    /// So that the personal bests need no waiting for, at the end of the game.
    fn read_ahead(&self) {
        if !self.has_read_ahead.replace(true) {
            let history = self.history.clone();
            std::thread::spawn(move || drop(history.files().read_all()));
        }
    }

    /// For advice on a turn that may be over.
    pub(super) fn note_hint(&self, seat: Seat, round: usize) {
        self.saved.borrow_mut().note_hint(seat, round);
        self.history.store().save(self.id(), self.saved.borrow().clone());
    }
}
