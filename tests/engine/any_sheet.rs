//! Whole games with advice, on random sheets and with a head start.

use fivefold::{
    rules::{Level, Move, Player, RuleSet, Sheet},
    strategy::{Advisor, Position, Scoreboard, Solver, WinSolver, play_turn},
    words::reasons,
};
use rand::RngExt;
use serde_json::json;

use crate::{
    house_rules::any_house_rules,
    support::{dice, duel, house, play, seats, seeded},
};

/// Every turn has a hint whose outlooks add up, and so does the review.
fn play_with_advice(rules: &RuleSet, head_start: u16, seed: u64) {
    let advisor = Advisor::shared(rules);
    advisor.wins().prepare();
    let mut game = duel(rules, head_start, seed);
    while let Some(board) = Scoreboard::of(&game) {
        let level = Level::ALL[game.turns().count() % Level::ALL.len()];
        play_turn(&mut game, level, |position: &Position| {
            let hint = advisor.hint(*position, Some(board.clone()));
            assert!(!reasons::sentences(rules, &hint, &hint.reason(None)).is_empty());
            for (advice, leads_to) in hint.moves.iter().zip(&hint.consequences) {
                let parts: f64 = leads_to.outlook.points.iter().map(|(_, points)| points).sum();
                let sum = parts + f64::from(position.sheet.head_start());
                assert!((sum - advice.value).abs() < 0.05, "{sum} {advice:?} {position:?}");
                assert!((0.0..=1.0).contains(&advice.share.unwrap()), "{advice:?} {position:?}");
            }
            advisor.wins().plan(&board)
        });
    }
    for review in advisor.review_game(&game).players {
        let sum = review.expected + review.luck() - review.points_lost() - review.points_spent();
        assert!((sum - f64::from(game.sheet(review.seat).total())).abs() < 0.05, "{rules:?}");
    }
}

#[test]
fn random_sheets_have_computers_reasons_chances_and_a_review() {
    let mut random = seeded(34);
    for seed in 0..8 {
        let rules = house(&any_house_rules(&mut random));
        play_with_advice(&rules, random.random_range(0..60), seed);
    }
}

#[test]
fn so_do_the_smallest_sheets_and_the_one_with_the_most_scores() {
    let lower = [
        "one-pair",
        "two-pairs",
        "two-pairs-same-color",
        "three-of-a-kind",
        "full-house",
        "full-house-same-color",
        "flush",
        "large-straight",
        "four-of-a-kind",
        "yahtzee",
        "chance",
    ];
    let sums: serde_json::Value = lower.iter().map(|id| (*id, "sum")).collect();
    let most = [&["threes", "fours", "fives", "sixes"][..], &lower].concat();
    for description in [
        json!({"base": "official", "boxes": ["yahtzee"]}),
        json!({"base": "simple", "boxes": ["aces"], "upper_bonus": [{"from": 5, "points": 200}]}),
        json!({"base": "simple", "boxes": ["chance"], "points": {"chance": 1}}),
        json!({"base": "colors", "boxes": most, "points": sums, "upper_bonus": []}),
    ] {
        play_with_advice(&house(&description), 0, 1);
    }
}

#[test]
fn two_players_of_the_short_game_are_solved_exactly_from_the_first_roll() {
    let rules = RuleSet::short_game();
    let advisor = Advisor::shared(rules);
    let hint = |head_start| {
        let mut game = duel(rules, head_start, 0);
        play(&mut game, Move::Roll);
        advisor.hint(Position::of(&game).unwrap(), Scoreboard::of(&game))
    };
    let hints = [0, 20, 200].map(hint);
    assert!(hints.iter().all(|hint| hint.is_exact));
    let [even, behind, hopeless] = hints.map(|hint| hint.best.share.unwrap());
    assert!(even > behind + 0.2 && behind > 0.05 && hopeless == 0.0, "{even} {behind} {hopeless}");
}

#[test]
fn the_estimated_chance_of_a_head_start_is_how_often_it_wins() {
    const GAMES: u64 = 600;
    let rules = RuleSet::short_game();
    let solver = Solver::shared(rules);
    let start = |seed| {
        let mut game = duel(rules, 15, seed);
        game.join(Player::person("Cy")).unwrap();
        game
    };
    let [_, mia, _] = seats(&start(0));
    let board = Scoreboard::of(&start(0)).unwrap();
    let chance = WinSolver::new(solver.clone()).chances(&board, None)[mia.index()];
    let share = |seed| {
        let mut game = start(seed);
        while !game.is_over() {
            play_turn(&mut game, Level::Perfect, |position| solver.plan(position));
        }
        f64::from(game.has_won(mia)) / game.winners().count() as f64
    };
    let won = (0..GAMES).map(share).sum::<f64>() / GAMES as f64;
    assert!(chance > 0.55 && (chance - won).abs() < 0.05, "{chance} {won}");
}

#[test]
fn no_reason_takes_a_straight_for_tempting_on_a_sheet_without_one() {
    let rules = house(&json!({"base": "simple", "boxes": ["aces", "twos", "threes"]}));
    let position = Position::new(Sheet::new(&rules), dice("65263"), 2).unwrap();
    let hint = Advisor::shared(&rules).hint(position, None);
    assert_ne!(hint.moves[hint.reason(None).rival].choice.to_string(), "keep 2356");
}
