//! High scores, each player's record, and their record against each opponent.

use std::{
    cmp::{Ordering, Reverse},
    collections::{BTreeMap, HashMap, HashSet},
};

use super::{identity::Identity, past_game::PastGame, stored_games::StoredGames};
use crate::{
    rules::{Mark, RuleSet, Seat},
    store::SavedGame,
};

const MAX_HIGH_SCORES: usize = 10;

#[derive(Debug, PartialEq)]
pub struct HighScore {
    pub player: Identity,
    pub score: u16,
    /// Whether its player had one. It is not in the score.
    pub had_head_start: bool,
    pub hinted: bool,
    pub marks: Box<[Mark]>,
    pub game: PastGame,
}

impl HighScore {
    pub fn has_rank(&self) -> bool {
        sets_record(&self.game, &self.marks)
    }
}

fn sets_record(game: &PastGame, marks: &[Mark]) -> bool {
    game.sets_records() && marks.is_empty()
}

/// People only. Of equal scores, the earlier stands higher. Those that set no record come last,
/// and only while there is room.
pub fn high_scores(games: &StoredGames, rules: &RuleSet) -> Vec<HighScore> {
    let order = |game: &PastGame, marks: &[Mark], score| {
        (!sets_record(game, marks), Reverse(score), game.updated())
    };
    let mut best: Vec<HighScore> = Vec::new();
    for game in games.games().filter(|game| game.is_finished_under(rules)) {
        for (player, result) in game.final_results().filter(|(player, _)| player.level.is_none()) {
            let score = result.score;
            let index = best.partition_point(|other| {
                order(&other.game, &other.marks, other.score) <= order(game, &result.marks, score)
            });
            if index == MAX_HIGH_SCORES {
                continue;
            }
            let hinted = game.had_hints(result.seat);
            best.insert(
                index,
                HighScore {
                    player: player.clone(),
                    score,
                    had_head_start: result.head_start > 0,
                    hinted,
                    marks: result.marks.clone(),
                    game: game.clone(),
                },
            );
            best.truncate(MAX_HIGH_SCORES);
        }
    }
    best
}

/// People first, and then computers by level. Among equals, whoever has had most turns.
pub fn everybody(games: &StoredGames) -> Vec<Identity> {
    let mut turns: HashMap<&Identity, u32> = HashMap::new();
    for (player, result) in games.games().flat_map(PastGame::results) {
        *turns.entry(player).or_default() += u32::from(result.turns);
    }
    let mut players: Vec<_> = turns.into_iter().filter(|(_, count)| *count > 0).collect();
    players.sort_by_key(|&(player, count)| (player.level, Reverse(count), player));
    players.into_iter().map(|(player, _)| player.clone()).collect()
}

/// Those of the finished games, the latest first. Rule sets that differ only in their name are one,
/// called as in the latest game.
pub fn played_rule_sets(games: &StoredGames) -> Vec<&RuleSet> {
    let mut seen = HashSet::new();
    let played = games.games().filter(|game| game.is_over()).map(PastGame::rules);
    played.filter(|rules| seen.insert(rules.ranking_key())).collect()
}

/// The built-in rule sets and the house rules that have been played, and those of the latest
/// finished game.
pub fn rule_sets(games: &StoredGames) -> (Vec<RuleSet>, RuleSet) {
    let played = played_rule_sets(games);
    let latest = played.first().copied().unwrap_or(RuleSet::standard());
    let house = played.into_iter().filter(|rules| rules.is_house());
    (RuleSet::all().iter().chain(house).cloned().collect(), latest.clone())
}

/// The people who have beaten their best in `finished`, each with that best. A first game beats
/// nothing, and nor does one that sets no record. `finished` is among the `games`.
pub fn personal_bests(finished: &SavedGame, games: &StoredGames) -> Vec<(Seat, u16)> {
    let is_finished = |game: &&PastGame| {
        game.started() == finished.started
            && game.seed() == finished.game.seed()
            && game.record() == finished.game.record().moves()
    };
    let Some(game) = games.games().find(is_finished).filter(|game| game.sets_records()) else {
        return Vec::new();
    };
    let people = game
        .final_results()
        .filter(|(player, result)| player.level.is_none() && result.marks.is_empty());
    let beaten = people.filter_map(|(player, result)| {
        let others = games.games().filter(|other| *other != game);
        let best = PlayerRecord::of(others, game.rules(), player).best?;
        (result.score > best).then_some((result.seat, best))
    });
    beaten.collect()
}

/// One player under one rule set.
#[derive(Debug, Default, PartialEq)]
pub struct PlayerRecord {
    /// In the order of the games given.
    pub scores: Vec<u16>,
    /// Of the games that set records.
    pub best: Option<u16>,
    /// `None` for somebody who has only played alone.
    pub wins: Option<u32>,
    /// Turns that ended with all dice alike.
    pub yahtzees: u32,
    pub upper_bonuses: u32,
}

impl PlayerRecord {
    pub fn of<'a>(
        games: impl Iterator<Item = &'a PastGame>,
        rules: &RuleSet,
        player: &Identity,
    ) -> Self {
        let mut record = Self::default();
        for game in games.filter(|game| game.is_finished_under(rules)) {
            let Some(result) = game.result_of(player) else { continue };
            record.scores.push(result.score);
            if sets_record(game, &result.marks) {
                record.best = record.best.max(Some(result.score));
            }
            if game.setup().has_opponents() {
                *record.wins.get_or_insert(0) += u32::from(result.has_won);
            }
            record.upper_bonuses += u32::from(result.has_upper_bonus);
            record.yahtzees += u32::from(result.yahtzees);
        }
        record
    }

    pub fn average(&self) -> f64 {
        self.scores.iter().copied().map(f64::from).sum::<f64>() / self.scores.len().max(1) as f64
    }
}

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
pub fn rivalries<'a>(
    games: impl Iterator<Item = &'a PastGame>,
    player: &Identity,
) -> Vec<(Identity, Rivalry)> {
    let mut rivals: BTreeMap<&Identity, Rivalry> = BTreeMap::new();
    for game in games.filter(|game| game.is_over()) {
        let Some(own) = game.result_of(player) else { continue };
        for (opponent, result) in game.final_results().filter(|(_, result)| result.seat != own.seat)
        {
            let rivalry = rivals.entry(opponent).or_default();
            rivalry.lead += i32::from(own.total()) - i32::from(result.total());
            match own.total().cmp(&result.total()) {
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
