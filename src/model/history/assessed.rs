//! A player's latest games, reviewed.

use std::sync::Arc;

use rayon::prelude::*;

use super::StoredGames;
use crate::{
    rules::RuleSet,
    store::{SavedGame, identity::Identity, statistics},
    strategy::{Advisor, Assessment, Solver},
};

pub(in crate::model) struct AssessedGame<'a> {
    pub(in crate::model) saved: &'a SavedGame,
    pub(in crate::model) assessment: &'a Assessment,
}

impl StoredGames {
    /// The `latest` games that `player` finished under `rules`, newest first, but none with real
    /// dice. Not for the main thread.
    pub(in crate::model) fn assessed(
        &self,
        rules: &'static RuleSet,
        player: &Identity,
        latest: usize,
    ) -> Vec<AssessedGame<'_>> {
        let games = self.files.iter().filter_map(|stored| {
            let saved =
                stored.saved.as_ref().ok().filter(|saved| !saved.game.setup().has_real_dice())?;
            let seat = statistics::finished_seat(saved, rules, player)?;
            Some((saved, seat, &stored.assessments[seat.index()]))
        });
        let games: Vec<_> = games.take(latest).collect();
        let new: Vec<_> = games.iter().filter(|(.., known)| known.get().is_none()).collect();
        if !new.is_empty() {
            let advisor = Advisor::new(Solver::cached(rules));
            if new.iter().any(|(saved, ..)| saved.game.setup().players().len() > 1) {
                advisor.wins().prepare();
            }
            new.par_iter().for_each(|(saved, seat, known)| {
                known.get_or_init(|| Arc::new(advisor.assess(&saved.game, *seat)));
            });
        }
        let assessed = games
            .into_iter()
            .filter_map(|(saved, _, known)| Some(AssessedGame { saved, assessment: known.get()? }));
        assessed.collect()
    }
}
