use std::{cmp::Reverse, time::Duration};

use fivefold::{
    history::{
        fairness::{FaceCounts, face_counts},
        identity::Identity,
        statistics::{PlayerRecord, high_scores, personal_bests, rivalries},
    },
    rules::{DiceSource, DieSet, Game, Level, Move, Player, RuleSet, Setup},
    store::SavedGame,
};

use super::support::{finished, stored, total};

fn ada() -> Identity {
    Identity::of_person("Ada")
}

fn choose_dice(game: &mut Game) {
    let setup = game.setup().clone().with_dice(DiceSource::Chosen).unwrap();
    *game = Game::replay(setup, game.seed(), game.record().steps()).unwrap();
}

#[test]
fn high_scores_are_the_ten_best_of_people_under_their_own_names() {
    let players = [Player::computer("HAL", Level::Hard), Player::person("Ada")];
    let games = stored(&(0..30).map(|seed| finished(&players, seed)).collect::<Vec<_>>());
    let mut scores = PlayerRecord::of(games.games(), RuleSet::standard(), &ada()).scores;
    scores.sort_by_key(|score| Reverse(*score));
    let best = high_scores(&games, RuleSet::standard());
    assert_eq!(best.iter().map(|high| high.score).collect::<Vec<_>>(), scores[..10]);
    assert!(best.iter().all(|high| high.player == ada()));
    assert_eq!(high_scores(&games, &RuleSet::all()[1]), []);
}

#[test]
fn chosen_dice_set_no_record_and_displace_nobody() {
    let rules = RuleSet::standard();
    let mut games: Vec<_> = (0..11).map(|seed| finished(&[Player::person("Ada")], seed)).collect();
    games.sort_by_key(|saved| Reverse(total(saved)));
    choose_dice(&mut games[0].game);
    let marks = |count| -> Vec<_> {
        let best = high_scores(&stored(&games[..count]), rules);
        best.iter().map(|high| high.game.has_chosen_dice()).collect()
    };
    assert_eq!((marks(2), marks(11)), (vec![false, true], vec![false; 10]));
    let best = |count| PlayerRecord::of(stored(&games[..count]).games(), rules, &ada()).best;
    assert!(total(&games[1]) < total(&games[0]));
    assert_eq!((best(1), best(11)), (None, Some(total(&games[1]))));
}

#[test]
fn a_personal_best_beats_an_earlier_game_on_unknown_dice() {
    let mut games: Vec<_> = (0..3).map(|seed| finished(&[Player::person("Ada")], seed)).collect();
    let seat = games[0].game.seat();
    games.sort_by_key(total);
    assert_eq!(personal_bests(&games[2], &stored(&games)), [(seat, total(&games[1]))]);
    assert_eq!(personal_bests(&games[1], &stored(&games)), []);
    assert_eq!(personal_bests(&games[2], &stored(&games[2..])), []);
    choose_dice(&mut games[2].game);
    assert_eq!(personal_bests(&games[2], &stored(&games)), []);
}

#[test]
fn a_rivalry_reads_the_same_from_both_sides_and_counts_ties() {
    let players = [Player::person("Ada"), Player::person("Ben")];
    let games = stored(&(10..20).map(|seed| finished(&players, seed)).collect::<Vec<_>>());
    let [ada, ben] = ["Ada", "Ben"].map(Identity::of_person);
    let (rival, own) = rivalries(games.games(), &ada).remove(0);
    let (_, other) = rivalries(games.games(), &ben).remove(0);
    let record = |player| PlayerRecord::of(games.games(), RuleSet::standard(), player);
    assert_eq!((&rival, own.tied, own.won + 1), (&ben, 1, record(&ada).wins.unwrap()));
    assert_eq!((other.won, other.lost, other.lead), (own.lost, own.won, -own.lead));
    let lead = (record(&ada).average() - record(&ben).average()) * f64::from(own.games());
    assert_eq!(f64::from(own.lead), lead.round());
}

#[test]
fn a_record_counts_shared_wins_and_five_alike_but_no_win_alone() {
    let players = [Player::person("Ada"), Player::person("Ben")];
    let tie = finished(&players, 17);
    let two_yahtzees = finished(&players[..1], 356_410);
    let games = stored(&[tie, two_yahtzees]);
    let record = PlayerRecord::of(games.games(), RuleSet::standard(), &ada());
    assert_eq!((record.scores.len(), record.wins, record.yahtzees), (2, Some(1), 2));
    assert_eq!(record.average() * 2.0, f64::from(record.scores[0] + record.scores[1]));
}

#[test]
fn a_die_is_counted_when_it_is_rolled_and_once_for_each_seed() {
    let setup = Setup::new(RuleSet::standard(), vec![Player::person("Ada")]).unwrap();
    let mut game = Game::new(setup, 1);
    // 16226, then 4 _ 2 1 _.
    game.play(game.seat(), Move::Roll).unwrap();
    let first_roll = SavedGame::new(game.clone());
    game.play_keeping(DieSet::from_iter([1, 4]), Move::Roll).unwrap();
    let again = |seconds| SavedGame {
        started: first_roll.started + Duration::from_secs(seconds),
        ..SavedGame::new(game.clone())
    };
    for games in [vec![again(1)], vec![first_roll.clone(), again(1), again(2)]] {
        assert_eq!(face_counts(stored(&games).games()), [(ada(), FaceCounts([2, 3, 0, 1, 0, 2]))]);
    }
}

#[test]
fn a_head_start_wins_games_and_stays_out_of_the_scores() {
    let mut players = ["Ada", "Ben"].map(Player::person);
    let earned = total(&finished(&players, 1));
    players[0].head_start = 300;
    let games = stored(&[finished(&players, 1)]);
    let record = PlayerRecord::of(games.games(), RuleSet::standard(), &ada());
    assert_eq!((record.scores, record.best, record.wins), (vec![earned], Some(earned), Some(1)));
    let best = high_scores(&games, RuleSet::standard());
    let own = best.iter().find(|high| high.player == ada()).unwrap();
    assert_eq!((own.score, own.had_head_start), (earned, true));
    assert_eq!(rivalries(games.games(), &ada())[0].1.won, 1);
}
