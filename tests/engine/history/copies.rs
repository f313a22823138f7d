use std::{
    fs::{self, File},
    time::Duration,
};

use fivefold::{
    history::{
        PastGame, Standing, StoredGames,
        identity::Identity,
        statistics::{PlayerRecord, high_scores, personal_bests},
    },
    rules::{DieSet, Move, Player, RuleSet},
    store::SavedGame,
};

use super::support::{Home, cut, finished, stored, total};

fn ada_and_ben() -> SavedGame {
    finished(&[Player::person("Ada"), Player::person("Ben")], 3)
}

/// The last turn is played again a minute later, with another roll.
fn other_ending(saved: &SavedGame) -> SavedGame {
    let mut game = saved.game.clone();
    game.play(game.seat(), Move::Undo).unwrap();
    game.play_keeping(DieSet::NONE, Move::Roll).unwrap();
    game.play(game.seat(), Move::Score(game.rules().categories().last().unwrap())).unwrap();
    SavedGame { game, updated: saved.updated + Duration::from_secs(60), ..saved.clone() }
}

fn listed(games: &StoredGames) -> Vec<(SavedGame, Standing)> {
    let readable = games.lines().iter().map(|line| line.game().unwrap());
    readable.map(|game| (game.saved(), game.standing)).collect()
}

#[test]
fn a_copy_that_is_no_further_on_is_the_same_game_and_stays_on_the_disk() {
    let home = Home::new();
    let whole = ada_and_ben();
    home.put("game", &whole);
    home.put("game.sync-conflict-20261229-101010-ABCDEFG", &whole);
    home.put("backup", &cut(&whole, 9));
    let games = home.games();
    assert_eq!(listed(&games), [(whole, Standing::Original)]);
    assert_eq!(games.lines()[0].path(), home.path("game"));
    assert_eq!(high_scores(&games, RuleSet::standard()).len(), 2);
    let files: Vec<_> = games.files_of(games.latest_finished().unwrap()).collect();
    assert_eq!(files.iter().filter(|file| file.path.exists()).count(), 3);
}

#[test]
fn the_next_start_resumes_the_copy_that_has_got_further() {
    let home = Home::new();
    let whole = ada_and_ben();
    home.put("game", &cut(&whole, 3));
    let store = home.history.store();
    store.set_open_game(Some(store.open(home.path("game")).unwrap().0));
    for (turns, resumed) in [(2, "game"), (10, "game (conflicted copy)")] {
        home.put("game (conflicted copy)", &cut(&whole, turns));
        assert_eq!(home.history.open_game(), Some(home.path(resumed)));
    }
}

#[test]
fn copies_that_went_different_ways_are_both_listed_and_the_first_to_finish_counts() {
    let first = ada_and_ben();
    let second = other_ending(&first);
    let mut files = [first.clone(), second.clone(), cut(&first, 4), second.clone()];
    for _ in 0..files.len() {
        files.rotate_left(1);
        let games = stored(&files);
        let expected = [(second.clone(), Standing::Copy), (first.clone(), Standing::Original)];
        assert_eq!(listed(&games), expected);
        let ada = Identity::of_person("Ada");
        assert_eq!(PlayerRecord::of(games.games(), RuleSet::standard(), &ada).scores.len(), 1);
    }
}

#[test]
fn a_copy_played_to_another_end_sets_no_personal_best() {
    let mut games: Vec<_> = (0..9).map(|seed| finished(&[Player::person("Ada")], seed)).collect();
    games.sort_by_key(total);
    let second = other_ending(&games[8]);
    assert_eq!(personal_bests(&second, &stored(&[games[0].clone(), second.clone()])).len(), 1);
    let with_first = [games[0].clone(), games[8].clone(), second.clone()];
    assert_eq!(personal_bests(&second, &stored(&with_first)), []);
}

#[test]
fn the_same_dice_at_another_time_or_with_other_players_are_another_game() {
    let game = ada_and_ben();
    let later = SavedGame { started: game.started + Duration::from_millis(1), ..game.clone() };
    let others = finished(&[Player::person("Ada"), Player::person("Cy")], 3);
    let others = SavedGame { game: others.game, ..game.clone() };
    assert_eq!(stored(&[game, later, others]).games().count(), 3);
}

#[test]
fn a_file_is_read_once_until_it_changes() {
    let home = Home::new();
    let saved = ada_and_ben();
    home.put("game", &saved);
    let read = || -> Vec<_> { home.games().games().map(PastGame::saved).collect() };
    assert_eq!(read(), std::slice::from_ref(&saved));

    // Only by reading it again could anybody tell that it is rubbish now.
    let path = home.path("game");
    let modified = fs::metadata(&path).unwrap().modified().unwrap();
    let date = |time| File::open(&path).unwrap().set_modified(time).unwrap();
    fs::write(&path, "?".repeat(saved.to_json().len())).unwrap();
    date(modified);
    assert_eq!(read(), [saved]);
    date(modified + Duration::from_secs(1));
    assert_eq!(read(), []);
}
