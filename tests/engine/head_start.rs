use fivefold::{
    rules::{
        Category::*, Correction, DiceSource, Entry, Game, IllegalMove, Level, MAX_HEAD_START, Move,
        Player, RuleSet,
    },
    store::{LoadError, SavedGame},
};
use serde_json::json;

use crate::{
    cli,
    support::{finish_at_random, new_game, play, play_all, rules, seats, seeded},
};

/// The second of two has it.
fn game_with(head_start: u16, seed: u64) -> Game {
    let mut game = new_game(&RuleSet::short_game(), 2, seed);
    let [_, mia] = seats(&game);
    game.play(mia, Move::HeadStart(head_start)).unwrap();
    game
}

#[test]
fn it_decides_the_game_and_follows_its_player_into_the_rematch() {
    let mut game = game_with(300, 1);
    let [_, mia] = seats(&game);
    finish_at_random(&mut game, &mut seeded(1));
    assert!(game.winners().eq([mia]));
    assert_eq!(game.sheet(mia).total(), game.sheet(mia).earned() + 300);
    let rematch = game.rematch(2);
    assert_eq!(seats(&rematch).map(|seat| rematch.sheet(seat).total()), [300, 0]);
}

#[test]
fn it_can_change_until_its_player_has_filled_a_box() {
    let mut game = game_with(10, 1);
    let [ada, mia] = seats(&game);
    play_all(&mut game, [Move::Roll, Move::Score(Chance)]);
    assert_eq!(game.check(ada, Move::HeadStart(5)), Err(IllegalMove::FixedPlayers));
    assert!(game.check(mia, Move::HeadStart(MAX_HEAD_START + 1)).is_err());
    game.play(mia, Move::HeadStart(25)).unwrap();
    game.play(ada, Move::TakeBack).unwrap();
    let late = game.join(Player::computer("HAL", Level::Easy)).unwrap();
    game.play(late, Move::HeadStart(40)).unwrap();
    assert_eq!(seats(&game).map(|seat| game.sheet(seat).total()), [0, 25, 40]);

    let alone = new_game(rules("simple"), 1, 1);
    assert!(alone.check(alone.seat(), Move::HeadStart(5)).is_err());
}

#[test]
fn its_file_has_a_format_that_older_readers_refuse() {
    let mut saved = SavedGame::new(game_with(30, 1));
    play_all(&mut saved.game, [Move::Roll, Move::Score(Chance), Move::Roll]);
    let text = saved.to_json();
    assert!(text.contains(r#""format": 3"#) && text.matches(r#""head_start":30"#).count() == 1);
    assert_eq!(SavedGame::from_bytes(text.as_bytes()).unwrap(), saved);
    for wrong in ["501", "-1", "65536", "\"some\""] {
        let text = text.replace(r#""head_start":30"#, &format!(r#""head_start":{wrong}"#));
        let loaded = SavedGame::from_bytes(text.as_bytes());
        assert!(matches!(loaded, Err(LoadError::BadField("players"))), "{wrong}");
    }
}

#[test]
fn the_preview_of_a_correction_counts_it() {
    let setup = game_with(30, 1).setup().clone().with_dice(DiceSource::Real).unwrap();
    let mut game = Game::new(setup, 0);
    let entry = |points| Entry { category: Chance, points, earns_bonus: false };
    play(&mut game, Move::Write(entry(20)));
    play(&mut game, Move::Write(entry(20)));
    let [_, mia] = seats(&game);
    assert_eq!(game.preview(mia, &Correction::new(Chance, entry(22))).unwrap().sheet.total(), 52);
}

#[test]
fn a_batch_takes_it_like_a_box() {
    let answer = |points| {
        cli::batch_answer(json!({
            "rules": {"base": "simple", "boxes": ["chance"]},
            "sheets": [{"chance": 20, "head-start": points}, {}],
            "turn": 2, "dice": "55555", "rolls_left": 0,
        }))
    };
    let shares = [4, 5, 6].map(|points| answer(points)["wins"]["score chance"].as_f64());
    assert_eq!(shares, [1.0, 0.5, 0.0].map(Some));
    assert!(answer(501)["error"].as_str().unwrap().starts_with("head-start: "));
}
