//! The stored games as a list model. An item is made only when a row asks for it.

use std::cell::RefCell;

use glib::BoxedAnyObject;
use gtk::{gio, prelude::*, subclass::prelude::*};

use crate::history::{StoredGame, StoredGames};

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct GameList(pub(super) RefCell<StoredGames>);

    #[glib::object_subclass]
    impl ObjectSubclass for GameList {
        const NAME: &str = "FivefoldGameList";
        type Type = super::GameList;
        type Interfaces = (gio::ListModel,);
    }

    impl ObjectImpl for GameList {}

    impl ListModelImpl for GameList {
        fn item_type(&self) -> glib::Type {
            BoxedAnyObject::static_type()
        }

        fn n_items(&self) -> u32 {
            self.0.borrow().lines().len() as u32
        }

        fn item(&self, position: u32) -> Option<glib::Object> {
            let stored = self.0.borrow().lines().get(position as usize)?.clone();
            Some(BoxedAnyObject::new(stored).upcast())
        }
    }
}

glib::wrapper! {
    pub(crate) struct GameList(ObjectSubclass<imp::GameList>) @implements gio::ListModel;
}

impl Default for GameList {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl GameList {
    pub(super) fn games(&self) -> StoredGames {
        self.imp().0.borrow().clone()
    }

    /// Replaces only the items that differ, so that a list keeps its place. True if any did.
    pub(super) fn set_games(&self, games: &StoredGames) -> bool {
        let before = self.imp().0.replace(games.clone());
        let old = before.lines();
        let new = games.lines();
        let same = |(old, new): &(&StoredGame, &StoredGame)| old == new;
        let head = old.iter().zip(new).take_while(same).count();
        let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(same).count();
        let removed = old.len() - head - tail;
        let added = new.len() - head - tail;
        if removed + added == 0 {
            return false;
        }
        self.items_changed(head as u32, removed as u32, added as u32);
        true
    }
}

/// The game in an item of the list.
pub(crate) fn stored_game_in(item: &glib::Object) -> Option<StoredGame> {
    Some(item.downcast_ref::<BoxedAnyObject>()?.borrow::<StoredGame>().clone())
}
