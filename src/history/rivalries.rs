//! One player's record against each opponent.

use std::{
    cmp::{Ordering, Reverse},
    collections::BTreeMap,
};

use super::{identity::Identity, past_game::PastGame};

/// At a table of several, each pair is a game of its own: the higher total wins it.
#[derive(Debug, Default, PartialEq)]
pub struct Rivalry {
    pub won: u32,
    pub lost: u32,
    pub tied: u32,
    /// The points scored, less the opponent's.
    pub lead: i32,
}

impl Rivalry {
    pub fn games(&self) -> u32 {
        self.won + self.lost + self.tied
    }
}

/// Over the finished games of all rule sets. Whoever was met most often comes first.
pub fn of<'a>(
    games: impl Iterator<Item = &'a PastGame>,
    player: &Identity,
) -> Vec<(Identity, Rivalry)> {
    let mut rivals: BTreeMap<&Identity, Rivalry> = BTreeMap::new();
    for game in games.filter(|game| game.is_over()) {
        let Some(own) = game.result_of(player) else { continue };
        for (opponent, result) in game.results().filter(|(_, result)| result.seat != own.seat) {
            let rivalry = rivals.entry(opponent).or_default();
            rivalry.lead += i32::from(own.total) - i32::from(result.total);
            match own.total.cmp(&result.total) {
                Ordering::Greater => rivalry.won += 1,
                Ordering::Less => rivalry.lost += 1,
                Ordering::Equal => rivalry.tied += 1,
            }
        }
    }
    let mut rivals: Vec<_> =
        rivals.into_iter().map(|(opponent, rivalry)| (opponent.clone(), rivalry)).collect();
    rivals.sort_by_key(|(_, rivalry)| Reverse(rivalry.games()));
    rivals
}
