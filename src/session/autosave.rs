//! Keeps the file of the running game up to date.

use std::{cell::RefCell, path::PathBuf};

use crate::{
    model::game::GameEvent,
    rules::{Game, Seat},
    store::{Folder, SavedGame, Saver},
};

pub(crate) struct Autosave {
    folder: Folder,
    saver: Saver,
    saved: RefCell<SavedGame>,
    /// `None` until somebody rolls.
    path: RefCell<Option<PathBuf>>,
}

impl Autosave {
    /// `path` is the file that `saved` came from, if any. The next start resumes this game.
    pub(crate) fn new(
        folder: Folder,
        saver: Saver,
        saved: SavedGame,
        path: Option<PathBuf>,
    ) -> Self {
        saver.set_open_game(path.clone());
        Self { folder, saver, saved: RefCell::new(saved), path: RefCell::new(path) }
    }

    pub(super) fn game(&self) -> Game {
        self.saved.borrow().game.clone()
    }

    pub(super) fn path(&self) -> Option<PathBuf> {
        self.path.borrow().clone()
    }

    pub(super) fn on_event(&self, game: &Game, event: GameEvent) {
        let mut saved = self.saved.borrow_mut();
        if event == GameEvent::Restarted {
            *saved = SavedGame::new(game.clone());
            self.path.take();
            self.saver.set_open_game(None);
            return;
        }
        saved.update(game.clone());
        if event == GameEvent::Hinted {
            saved.note_hint(game.seat(), game.round());
        }
        self.save(&saved);
    }

    /// For advice on a turn that may be over.
    pub(super) fn note_hint(&self, seat: Seat, round: usize) {
        self.saved.borrow_mut().note_hint(seat, round);
        self.save(&self.saved.borrow());
    }

    fn save(&self, saved: &SavedGame) {
        let mut path = self.path.borrow_mut();
        let path = path.get_or_insert_with(|| {
            let path = self.folder.new_path(saved);
            self.saver.set_open_game(Some(path.clone()));
            path
        });
        self.saver.save(path.clone(), saved.clone());
    }
}
