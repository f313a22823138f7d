//! How everybody at home stands with the daily game of one day.

use std::collections::HashSet;

use jiff::civil::Date;

use super::{Attempts, PastGame, StoredGames, identity::Identity, statistics};

pub struct Member {
    pub person: Identity,
    /// The game of that day that counts, if they have begun one.
    pub game: Option<PastGame>,
    /// Their days in a row, around that day.
    pub streak: usize,
}

impl Member {
    /// `None` until that day's game is over.
    pub fn score(&self) -> Option<u16> {
        let game = self.game.as_ref().filter(|game| game.is_over())?;
        let (_, result) = game.final_results().next()?;
        Some(result.score)
    }
}

/// Every person who has played anything: those who play the daily game first, the latest ahead.
pub fn members(games: &StoredGames, day: Date) -> Vec<Member> {
    let daily: Vec<_> = games.games().filter(|game| game.daily().is_some()).collect();
    let regulars = daily.iter().flat_map(|game| game.players().iter().cloned());
    let others = statistics::everybody(games).into_iter().filter(|player| player.level.is_none());
    let mut seen = HashSet::new();
    let member = |person: Identity| {
        let attempts = Attempts::of(daily.iter().copied(), &person);
        let game = attempts.0.get(&day).copied().cloned();
        Member { game, streak: attempts.streak(day), person }
    };
    regulars.chain(others).filter(|person| seen.insert(person.clone())).map(member).collect()
}
