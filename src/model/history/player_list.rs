//! The players in a page's combo row.

use std::cell::RefCell;

use crate::{history::identity::Identity, model::objects::TextList, words::players};

#[derive(Default)]
pub(super) struct PlayerList {
    players: RefCell<Vec<Identity>>,
    pub(super) names: TextList,
}

impl PlayerList {
    pub(super) fn get(&self, index: u32) -> Option<Identity> {
        self.players.borrow().get(index as usize).cloned()
    }

    /// Gives the index to select: that of the first of the `wanted` who is there.
    pub(super) fn replace(
        &self,
        players: Vec<Identity>,
        wanted: impl IntoIterator<Item = Identity>,
    ) -> u32 {
        // Nobody, while a combo row goes over the new names.
        self.players.take();
        self.names.replace(players.iter().map(players::known_as));
        let index = |wanted| players.iter().position(|player| *player == wanted);
        let selected = wanted.into_iter().find_map(index).unwrap_or_default();
        self.players.replace(players);
        selected as u32
    }
}
