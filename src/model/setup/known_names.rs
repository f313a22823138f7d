//! The names that people have played under.

use crate::store::{
    SavedGame, Store,
    identity::{Name, identities},
};

/// Older games would take long to read, and hold the names of guests long gone.
const RECENT_GAMES: usize = 50;

/// The latest first. Not for the main thread.
pub(super) fn find(store: &Store) -> Vec<String> {
    let people = |(_, saved): (_, SavedGame)| identities(saved.game.setup());
    let mut names = Vec::new();
    for person in store.list().readable().take(RECENT_GAMES).flat_map(people) {
        if let (Name::Typed(name), None) = (person.name, person.level)
            && !names.contains(&name)
        {
            names.push(name);
        }
    }
    names.iter().map(|name| crate::words::names::sanitize(name)).collect()
}
