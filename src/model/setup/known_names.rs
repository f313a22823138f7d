//! The names that people have played under.

use crate::{
    history::{
        History, PastGame,
        identity::{Identity, Name},
    },
    rules::{MAX_PLAYERS, Player},
    words::names::sanitize,
};

/// Older games would take long to read, and hold the names of guests long gone.
const RECENT_GAMES: usize = 50;
const MAX_OFFERED: usize = 6;

/// The latest first. Not for the main thread.
pub(super) fn find(history: &History) -> Vec<String> {
    let games = history.files().read_latest(RECENT_GAMES);
    let mut names = Vec::new();
    for person in games.games().flat_map(PastGame::players) {
        if let (Name::Typed(name), None) = (&person.name, person.level)
            && !names.contains(&name)
        {
            names.push(name);
        }
    }
    names.iter().map(|name| sanitize(&name.spelling)).collect()
}

/// The first of the `known` who have no seat, while there is one for them.
pub(super) fn to_offer(known: &[String], players: &[Player]) -> Vec<String> {
    if players.len() == MAX_PLAYERS && !players.contains(&Player::person("")) {
        return Vec::new();
    }
    let seated: Vec<_> = players.iter().map(|player| Identity::of_person(player.name())).collect();
    let free = known.iter().filter(|name| !seated.contains(&Identity::of_person(name)));
    free.take(MAX_OFFERED).cloned().collect()
}

#[test]
fn nobody_is_offered_who_has_a_seat_under_another_spelling() {
    assert_eq!(to_offer(&["O'Neil".into(), "Ben".into()], &[Player::person("o’neil")]), ["Ben"]);
}
