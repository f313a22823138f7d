use fivefold::{
    rules::{Category::*, IllegalMove, Move, RuleSet, Sheet},
    store::SavedGame,
    strategy::Solver,
};
use rand::{
    RngExt,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, index},
};
use serde_json::{Value, json};

use crate::{
    plain_solver::PlainSolver,
    solver::late_sheet,
    support::{dice, finish_at_random, house, new_game, play, play_all, seeded},
};

/// Every key at random. A higher tier may be worth less than a lower one.
pub(crate) fn any_house_rules(random: &mut ChaCha8Rng) -> Value {
    let base = RuleSet::all().choose(random).unwrap();
    let jokers =
        if base.rounds() == 13 { &["none", "free", "forced", "maximum"][..] } else { &["none"] };
    let count = random.random_range(0..=3);
    let tiers: Vec<_> = index::sample(random, 60, count)
        .iter()
        .map(|from| json!({"from": from + 40, "points": random.random_range(1..=200)}))
        .collect();
    json!({
        "name": "<b>\"%s",
        "base": base.id(),
        "upper_bonus": tiers,
        "yahtzee_bonus": random.random_range(-50..=200).max(0),
        "joker": jokers.choose(random),
        "five_alike_is_full_house": random.random_bool(0.5),
        "rolls": random.random_range(2..=4),
        "in_order": random.random_bool(0.25),
        "points": {"large-straight": random.random_range(1..=200)},
    })
}

#[test]
fn random_house_rules_are_solved_as_the_plain_solver_does() {
    let mut random = seeded(14);
    for _ in 0..24 {
        let description = any_house_rules(&mut random);
        let rules = &house(&description);
        let solver = Solver::new(rules);
        for open in [1, 1, 1, 1, 2, 2] {
            let sheet = late_sheet(rules, open, &mut random);
            let plain = PlainSolver::default().expected(&sheet);
            assert!((solver.expected(&sheet) - plain).abs() < 0.002, "{description} {sheet:?}");
        }
    }
}

#[test]
fn a_game_with_random_house_rules_is_played_and_carries_them_in_its_file() {
    let mut random = seeded(15);
    for seed in 0..40 {
        let rules = &house(&any_house_rules(&mut random));
        let mut saved = SavedGame::new(new_game(rules, 2, seed));
        finish_at_random(&mut saved.game, &mut random);
        let text = saved.to_json();
        assert!(text.contains("\"upper_bonus\""), "{text}");
        assert_eq!(SavedGame::from_bytes(text.as_bytes()).unwrap(), saved);
    }
}

#[test]
fn a_turn_has_as_many_rolls_as_the_rules_say() {
    for rolls in 2..=4 {
        let mut game = new_game(&house(&json!({"base": "simple", "rolls": rolls})), 1, 1);
        play_all(&mut game, vec![Move::Roll; rolls]);
        assert_eq!(game.check(game.seat(), Move::Roll), Err(IllegalMove::NoRollsLeft));
    }
}

#[test]
fn in_order_only_the_first_open_box_is_offered() {
    let mut game = new_game(&house(&json!({"base": "yatzy", "in_order": true})), 1, 1);
    for first in game.rules().clone().categories() {
        play(&mut game, Move::Roll);
        let offered: Vec<_> =
            game.rules().categories().filter(|category| game.offer(*category).is_ok()).collect();
        assert_eq!(offered, [first]);
        play(&mut game, Move::Score(first));
    }
}

#[test]
fn a_joker_scores_the_box_s_own_points() {
    for joker in ["free", "forced", "maximum"] {
        let description = json!({"base": "simple", "joker": joker, "yahtzee_bonus": 7, "points": {"full-house": 31}});
        let mut sheet =
            Sheet::with_boxes(&house(&description), [(Yahtzee, 50), (Fours, 0)]).unwrap();
        sheet.score(FullHouse, dice("44444")).unwrap();
        assert_eq!(sheet.total(), 88, "{joker}");
    }
}
