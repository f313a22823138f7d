use fivefold::{
    rules::{
        Category::*, Correction, DiceSource, Entry, Game, IllegalMove, Level, MAX_HEAD_START, Move,
        Player, RuleSet,
    },
    store::{LoadError, SavedGame},
    strategy::{Advisor, Scoreboard, play_turn},
};
use serde_json::json;

use crate::{
    cli,
    support::{duel, finish_at_random, new_game, play, play_all, rules, seats, seeded},
};

#[test]
fn it_decides_the_game_and_follows_its_player_into_the_rematch() {
    let mut game = duel(RuleSet::short_game(), 10, 1);
    let [_, mia] = seats(&game);
    game.play(mia, Move::HeadStart(300)).unwrap();
    finish_at_random(&mut game, &mut seeded(1));
    assert!(game.winners().eq([mia]));
    assert_eq!(game.sheet(mia).total(), game.sheet(mia).earned() + 300);
    let rematch = game.rematch(2);
    assert_eq!(seats(&rematch).map(|seat| rematch.sheet(seat).total()), [300, 0]);
}

#[test]
fn it_can_change_until_the_game_is_over_and_outlasts_an_undo() {
    let mut game = duel(RuleSet::short_game(), 10, 1);
    let [ada, mia] = seats(&game);
    play_all(&mut game, [Move::Roll, Move::Score(Chance), Move::Roll, Move::Score(Chance)]);
    assert_eq!(
        game.check(mia, Move::HeadStart(MAX_HEAD_START + 1)),
        Err(IllegalMove::FixedPlayers)
    );
    game.play(mia, Move::HeadStart(25)).unwrap();
    game.play(mia, Move::TakeBack).unwrap();
    game.play(ada, Move::TakeBack).unwrap();
    let late = game.join(Player::computer("HAL", Level::Easy)).unwrap();
    game.play(late, Move::HeadStart(40)).unwrap();
    assert_eq!(seats(&game).map(|seat| game.sheet(seat).total()), [0, 25, 40]);
    let saved = SavedGame::new(game.clone());
    assert_eq!(SavedGame::from_bytes(saved.to_json().as_bytes()).unwrap(), saved);

    finish_at_random(&mut game, &mut seeded(1));
    assert_eq!(game.check(mia, Move::HeadStart(5)), Err(IllegalMove::GameOver));
    let alone = new_game(rules("simple"), 1, 1);
    assert!(alone.check(alone.seat(), Move::HeadStart(5)).is_err());
}

#[test]
fn a_late_one_changes_no_verdict_on_earlier_moves_and_the_review_adds_up() {
    let advisor = Advisor::shared(RuleSet::short_game());
    let mut game = duel(RuleSet::short_game(), 0, 1);
    let [_, mia] = seats(&game);
    while let Some(board) = Scoreboard::of(&game) {
        play_turn(&mut game, Level::Perfect, |_| advisor.wins().plan(&board));
        if game.turns().count() == 6 {
            game.play(mia, Move::HeadStart(40)).unwrap();
        }
    }
    let whole = advisor.review_game(&game);
    for review in &whole.players {
        let total = f64::from(game.sheet(review.seat).total());
        assert_eq!(review.mistakes().len(), 0);
        assert!((review.expected + review.luck() - review.points_spent() - total).abs() < 0.01);
        assert!((review.course().last().unwrap() - total).abs() < 0.01);
    }
    assert!((0.4..0.6).contains(&whole.chances[0][mia.index()].unwrap()));
    assert_ne!(whole.turning_point(mia), Some(5));
}

#[test]
fn its_file_has_a_format_that_older_readers_refuse() {
    let mut saved = SavedGame::new(duel(RuleSet::short_game(), 30, 1));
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
    let setup =
        duel(RuleSet::short_game(), 30, 1).setup().clone().with_dice(DiceSource::Real).unwrap();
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
