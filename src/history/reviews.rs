//! A player's latest games, reviewed.

use rayon::prelude::*;

use super::{
    identity::Identity,
    past_game::{PastGame, SeatResult},
    stored_games::StoredGames,
};
use crate::{
    rules::{Mark, RuleSet, Seat},
    strategy::{Advisor, Assessment},
};

pub struct AssessedGame<'a> {
    pub game: &'a PastGame,
    pub seat: Seat,
    pub assessment: &'a Assessment,
}

/// Finished games of one player under one rule set, newest first. Real dice have no review.
pub struct Reviews<'a> {
    rules: &'a RuleSet,
    games: Vec<(&'a PastGame, &'a SeatResult)>,
}

impl<'a> Reviews<'a> {
    pub fn of(
        games: &'a StoredGames,
        rules: &'a RuleSet,
        player: &Identity,
        latest: usize,
    ) -> Self {
        let fits =
            |game: &&PastGame| game.is_finished_under(rules) && !game.setup().has_real_dice();
        let own =
            games.games().filter(fits).filter_map(|game| Some((game, game.result_of(player)?)));
        // A computer's choices say nothing of the player's.
        let own = own.filter(|(_, result)| !result.marks.contains(&Mark::Helped));
        Self { rules, games: own.take(latest).collect() }
    }

    /// Whether [`Reviews::assessed`] has nothing left to work out.
    pub fn are_ready(&self) -> bool {
        self.games.iter().all(|(_, result)| result.assessment.get().is_some())
    }

    /// Not for the main thread.
    pub fn assessed(&self) -> Vec<AssessedGame<'a>> {
        let new: Vec<_> =
            self.games.iter().filter(|(_, result)| result.assessment.get().is_none()).collect();
        if !new.is_empty() {
            let advisor = Advisor::shared(self.rules);
            if new.iter().any(|(game, _)| game.players().len() > 1) {
                advisor.wins().prepare();
            }
            new.par_iter().for_each(|(game, result)| {
                let assessment = advisor.assess(&game.saved().game, result.seat);
                // Another page may have been quicker, with the same answer.
                result.assessment.set(Box::new(assessment)).ok();
            });
            log::debug!("{} games reviewed", new.len());
        }
        let assessed = |&(game, result): &(&'a PastGame, &'a SeatResult)| {
            Some(AssessedGame { game, seat: result.seat, assessment: result.assessment.get()? })
        };
        self.games.iter().filter_map(assessed).collect()
    }
}
