//! High scores and each player's record, in one pass over the finished games.

use std::{cmp::Reverse, collections::HashMap, time::SystemTime};

use super::{
    SavedGame,
    identity::{Identity, identities},
};
use crate::rules::{RuleSet, Seat};

const MAX_HIGH_SCORES: usize = 10;

#[derive(Debug, PartialEq)]
pub(crate) struct HighScore {
    pub(crate) player: Identity,
    pub(crate) score: u16,
    pub(crate) date: SystemTime,
    pub(crate) hinted: bool,
    /// Such a score has no rank.
    pub(crate) chosen_dice: bool,
    pub(crate) real_dice: bool,
}

fn is_finished(saved: &SavedGame, rules: &RuleSet) -> bool {
    saved.game.is_over() && saved.game.rules().plays_like(rules)
}

/// People only. Of equal scores, the earlier stands higher. Games on chosen dice come last, and
/// only while there is room.
pub(crate) fn high_scores<'a>(
    games: impl Iterator<Item = &'a SavedGame>,
    rules: &RuleSet,
) -> Vec<HighScore> {
    let mut best: Vec<HighScore> = Vec::new();
    for saved in games.filter(|saved| is_finished(saved, rules)) {
        let setup = saved.game.setup();
        for seat in setup.seats().filter(|seat| setup.is_person(*seat)) {
            let (score, date) = (saved.game.sheet(seat).total(), saved.updated);
            let chosen_dice = saved.chosen_dice;
            let index = best.partition_point(|other| {
                (other.chosen_dice, Reverse(other.score), other.date)
                    <= (chosen_dice, Reverse(score), date)
            });
            if index == MAX_HIGH_SCORES {
                continue;
            }
            let (player, hinted) =
                (identities(setup).swap_remove(seat.index()), saved.had_hints(seat));
            let real_dice = setup.has_real_dice();
            best.insert(index, HighScore { player, score, date, hinted, chosen_dice, real_dice });
            best.truncate(MAX_HIGH_SCORES);
        }
    }
    best
}

/// People first, and then computers by level. Among equals, whoever has had most turns.
pub(crate) fn everybody<'a>(games: impl Iterator<Item = &'a SavedGame>) -> Vec<Identity> {
    let mut turns: HashMap<Identity, u32> = HashMap::new();
    for game in games.map(|saved| &saved.game) {
        for (seat, player) in game.setup().seats().zip(identities(game.setup())) {
            let count = game.turns().filter(|turn| turn.seat == seat).count() as u32;
            *turns.entry(player).or_default() += count;
        }
    }
    let mut players: Vec<_> = turns.into_iter().filter(|(_, count)| *count > 0).collect();
    players.sort_by_cached_key(|(player, count)| (player.level, Reverse(*count), player.clone()));
    players.into_iter().map(|(player, _)| player).collect()
}

/// The built-in rule sets, and then the house rules of finished games. Those that differ only in
/// their name are one, called as in the first game given.
pub(crate) fn rule_sets<'a>(games: impl Iterator<Item = &'a SavedGame>) -> Vec<&'static RuleSet> {
    let mut found: Vec<_> = RuleSet::all().iter().collect();
    for game in games.map(|saved| &saved.game).filter(|game| game.is_over()) {
        if !found.iter().any(|known| known.plays_like(game.rules())) {
            found.push(game.rules());
        }
    }
    found
}

/// Where `player` sat, if this is a game that they finished under `rules`.
pub(crate) fn finished_seat(saved: &SavedGame, rules: &RuleSet, player: &Identity) -> Option<Seat> {
    if !is_finished(saved, rules) {
        return None;
    }
    let setup = saved.game.setup();
    setup.seats().zip(identities(setup)).find(|(_, seated)| seated == player).map(|(seat, _)| seat)
}

/// The people who have beaten their best in `finished`, each with that best. A first game beats
/// nothing. `games` may hold `finished` itself.
pub(crate) fn personal_bests(finished: &SavedGame, games: &[SavedGame]) -> Vec<(Seat, u16)> {
    let (game, setup) = (&finished.game, finished.game.setup());
    let is_other =
        |saved: &&SavedGame| (saved.started, saved.game.seed()) != (finished.started, game.seed());
    let beaten = |(seat, player): (Seat, Identity)| {
        let best = PlayerRecord::of(games.iter().filter(is_other), game.rules(), &player).best?;
        (setup.is_person(seat) && game.sheet(seat).total() > best).then_some((seat, best))
    };
    setup
        .seats()
        .zip(identities(setup))
        .filter(|_| !finished.chosen_dice)
        .filter_map(beaten)
        .collect()
}

/// One player under one rule set.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct PlayerRecord {
    /// In the order of the games given.
    pub(crate) scores: Vec<u16>,
    /// A game on chosen dice sets no record.
    pub(crate) best: Option<u16>,
    /// A game played alone is not won.
    pub(crate) wins: u32,
    /// Turns that ended with five alike.
    pub(crate) yahtzees: u32,
    pub(crate) upper_bonuses: u32,
}

impl PlayerRecord {
    pub(crate) fn of<'a>(
        games: impl Iterator<Item = &'a SavedGame>,
        rules: &RuleSet,
        player: &Identity,
    ) -> Self {
        let mut record = Self::default();
        for saved in games {
            let Some(seat) = finished_seat(saved, rules, player) else { continue };
            let (game, sheet) = (&saved.game, saved.game.sheet(seat));
            record.scores.push(sheet.total());
            if !saved.chosen_dice {
                record.best = record.best.max(Some(sheet.total()));
            }
            record.wins += u32::from(game.setup().players().len() > 1 && game.rank(seat) == 1);
            record.upper_bonuses += u32::from(sheet.upper_bonus() > 0);
            let turns = game.turns().filter(|turn| turn.seat == seat);
            record.yahtzees += turns.filter(|turn| turn.has_five_alike()).count() as u32;
        }
        record
    }

    pub(crate) fn average(&self) -> f64 {
        self.scores.iter().copied().map(f64::from).sum::<f64>() / self.scores.len().max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, Level, Move, Player, Setup};

    /// Each first roll goes in the next box.
    fn finished(players: &[Player], seed: u64) -> SavedGame {
        let mut game = Game::new(Setup::new(RuleSet::standard(), players.to_vec()).unwrap(), seed);
        while !game.is_over() {
            game.play(game.seat(), Move::Roll).unwrap();
            game.play(game.seat(), Move::Score(game.rules().boxes()[game.round()].category()))
                .unwrap();
        }
        SavedGame::new(game)
    }

    #[test]
    fn high_scores_are_the_ten_best_of_people_under_their_own_names() {
        let players = [Player::computer("HAL", Level::Hard), Player::person("Ada")];
        let games: Vec<_> = (0..30).map(|seed| finished(&players, seed)).collect();
        let ada = identities(games[0].game.setup()).remove(1);
        let mut scores = PlayerRecord::of(games.iter(), RuleSet::standard(), &ada).scores;
        scores.sort_by_key(|score| Reverse(*score));
        let best = high_scores(games.iter(), RuleSet::standard());
        assert_eq!(best.iter().map(|high| high.score).collect::<Vec<_>>(), scores[..10]);
        assert!(best.iter().all(|high| high.player == ada));
        assert_eq!(high_scores(games.iter(), &RuleSet::all()[1]), []);
    }

    #[test]
    fn chosen_dice_set_no_record_and_displace_nobody() {
        let (players, rules) = ([Player::person("Ada")], RuleSet::standard());
        let mut games: Vec<_> = (0..11).map(|seed| finished(&players, seed)).collect();
        let total = |saved: &SavedGame| saved.game.sheet(saved.game.seat()).total();
        games.sort_by_key(|saved| Reverse(total(saved)));
        games[0].chosen_dice = true;
        let marks = |count| -> Vec<_> {
            high_scores(games[..count].iter(), rules).iter().map(|high| high.chosen_dice).collect()
        };
        assert_eq!((marks(2), marks(11)), (vec![false, true], vec![false; 10]));
        let ada = identities(games[0].game.setup()).remove(0);
        let best = |count| PlayerRecord::of(games[..count].iter(), rules, &ada).best;
        assert!(total(&games[1]) < total(&games[0]));
        assert_eq!((best(1), best(11)), (None, Some(total(&games[1]))));
    }

    #[test]
    fn a_personal_best_beats_an_earlier_game_on_unknown_dice() {
        let mut games: Vec<_> =
            (0..3).map(|seed| finished(&[Player::person("Ada")], seed)).collect();
        let (seat, total) =
            (games[0].game.seat(), |saved: &SavedGame| saved.game.sheet(saved.game.seat()).total());
        games.sort_by_key(total);
        assert_eq!(personal_bests(&games[2], &games), [(seat, total(&games[1]))]);
        assert_eq!(personal_bests(&games[1], &games), []);
        assert_eq!(personal_bests(&games[2], &games[2..]), []);
        games[2].chosen_dice = true;
        assert_eq!(personal_bests(&games[2], &games), []);
    }

    #[test]
    fn a_rivalry_reads_the_same_from_both_sides_and_counts_ties() {
        let players = [Player::person("Ada"), Player::person("Ben")];
        let games: Vec<_> = (10..20).map(|seed| finished(&players, seed)).collect();
        let [ada, ben] = ["Ada", "Ben"].map(Identity::of_person);
        let of = |player| crate::store::rivalries::of(games.iter(), player).remove(0);
        let ((rival, own), (_, other)) = (of(&ada), of(&ben));
        let record = |player| PlayerRecord::of(games.iter(), RuleSet::standard(), player);
        assert_eq!((&rival, own.tied, own.won + 1), (&ben, 1, record(&ada).wins));
        assert_eq!((other.won, other.lost, other.lead), (own.lost, own.won, -own.lead));
        let lead = (record(&ada).average() - record(&ben).average()) * f64::from(own.games());
        assert_eq!(f64::from(own.lead), lead.round());
    }

    #[test]
    fn a_record_counts_shared_wins_and_five_alike_but_no_win_alone() {
        let players = [Player::person("Ada"), Player::person("Ben")];
        let (tie, two_yahtzees) = (finished(&players, 17), finished(&players[..1], 356_410));
        let ada = identities(tie.game.setup()).remove(0);
        let record = PlayerRecord::of([&tie, &two_yahtzees].into_iter(), RuleSet::standard(), &ada);
        assert_eq!((record.scores.len(), record.wins, record.yahtzees), (2, 1, 2));
        assert_eq!(record.average() * 2.0, f64::from(record.scores[0] + record.scores[1]));
    }
}
