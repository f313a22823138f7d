//! One player's record against each opponent.

use std::{
    cmp::{Ordering, Reverse},
    collections::BTreeMap,
};

use super::{
    SavedGame,
    identity::{Identity, identities},
};

/// At a table of several, each pair is a game of its own: the higher total wins it.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Rivalry {
    pub(crate) won: u32,
    pub(crate) lost: u32,
    pub(crate) tied: u32,
    /// The points scored, less the opponent's.
    pub(crate) lead: i32,
}

impl Rivalry {
    pub(crate) fn games(&self) -> u32 {
        self.won + self.lost + self.tied
    }
}

/// Over the finished games of all rule sets. Whoever was met most often comes first.
pub(crate) fn of<'a>(
    games: impl Iterator<Item = &'a SavedGame>,
    player: &Identity,
) -> Vec<(Identity, Rivalry)> {
    let mut rivals: BTreeMap<Identity, Rivalry> = BTreeMap::new();
    for game in games.map(|saved| &saved.game).filter(|game| game.is_over()) {
        let totals = game.setup().seats().map(|seat| i32::from(game.sheet(seat).total()));
        let mut table: BTreeMap<_, _> = identities(game.setup()).into_iter().zip(totals).collect();
        let Some(own) = table.remove(player) else { continue };
        for (opponent, total) in table {
            let rivalry = rivals.entry(opponent).or_default();
            rivalry.lead += own - total;
            match own.cmp(&total) {
                Ordering::Greater => rivalry.won += 1,
                Ordering::Less => rivalry.lost += 1,
                Ordering::Equal => rivalry.tied += 1,
            }
        }
    }
    let mut rivals: Vec<_> = rivals.into_iter().collect();
    rivals.sort_by_key(|(_, rivalry)| Reverse(rivalry.games()));
    rivals
}
