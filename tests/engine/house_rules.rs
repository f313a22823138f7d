use fivefold::{
    rules::{Category, Category::*, IllegalMove, Move, RuleSet, Sheet},
    store::SavedGame,
    strategy::Solver,
};
use rand::{
    RngExt,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, SliceRandom, index},
};
use serde_json::{Value, json};

use crate::{
    plain_solver::PlainSolver,
    solver::late_sheet,
    support::{all_rolls, dice, finish_at_random, house, new_game, play, play_all, seeded},
};

/// The base's own, the thirteen usual boxes, or any 1 to 15 that it allows. The last two are shuffled.
fn any_sheet(base: &RuleSet, random: &mut ChaCha8Rng) -> Vec<Category> {
    let mut boxes: Vec<_> = base.categories().collect();
    match random.random_range(0..4) {
        0 => return boxes,
        1 if base.has_box(ThreeOfAKind) && base.has_box(SmallStraight) => {
            boxes = RuleSet::standard().categories().collect();
            boxes.shuffle(random);
        }
        _ => {
            boxes.extend([OnePair, TwoPairs].into_iter().filter(|pair| !base.has_box(*pair)));
            boxes.shuffle(random);
            boxes.truncate(random.random_range(1..=15));
        }
    }
    boxes.sort_by_key(|category| !category.is_upper());
    boxes
}

fn any_worth(category: Category, random: &mut ChaCha8Rng) -> Value {
    let can_be_matched = category.id().contains("pair") || category.id().ends_with("of-a-kind");
    match random.random_range(0..5) {
        0 => random.random_range(1..=200).into(),
        1 => "sum".into(),
        2 if can_be_matched => "matched".into(),
        _ => Value::Null,
    }
}

/// Every key at random. A higher tier may be worth less than a lower one, or be out of reach.
pub(crate) fn any_house_rules(random: &mut ChaCha8Rng) -> Value {
    let base = RuleSet::with_five_dice().choose(random).unwrap();
    let boxes = any_sheet(base, random);
    let is_usual = boxes.len() == 13 && boxes.iter().all(|one| RuleSet::standard().has_box(*one));
    let jokers = if is_usual { &["none", "free", "forced", "maximum"][..] } else { &["none"] };
    let pips: usize =
        boxes.iter().filter_map(|one| one.face()).map(|face| usize::from(face.pips())).sum();
    let count = random.random_range(0..=3);
    let tiers: Vec<_> = index::sample(random, 2 * pips + 3, count)
        .iter()
        .map(|from| json!({"from": from + 2 * pips + 1, "points": random.random_range(1..=200)}))
        .collect();
    let lower = boxes.iter().filter(|category| !category.is_upper());
    let points: Value =
        lower.map(|category| (category.id(), any_worth(*category, random))).collect();
    json!({
        "name": "<b>\"%s",
        "base": base.id(),
        "boxes": boxes.iter().map(|category| category.id()).collect::<Vec<_>>(),
        "upper_bonus": tiers,
        "yahtzee_bonus": if boxes.contains(&Yahtzee) { random.random_range(-50..=200).max(0) } else { 0 },
        "joker": jokers.choose(random),
        "five_alike_is_full_house": random.random_bool(0.5),
        "rolls": random.random_range(2..=4),
        "in_order": random.random_bool(0.25),
        "points": points,
    })
}

#[test]
fn random_house_rules_are_solved_as_the_plain_solver_does() {
    let mut random = seeded(14);
    for _ in 0..32 {
        let description = any_house_rules(&mut random);
        let rules = &house(&description);
        let solver = Solver::new(rules);
        for open in [1, 1, 1, 1, 2, 2] {
            let sheet = late_sheet(rules, open.min(rules.rounds()), &mut random);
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

#[test]
fn a_joker_in_a_box_that_adds_dice_scores_what_that_box_says() {
    let points =
        json!({"three-of-a-kind": "matched", "full-house": "sum", "large-straight": "sum"});
    for (joker, expected) in
        [("free", [6, 10, 10]), ("forced", [6, 10, 10]), ("maximum", [18, 28, 20])]
    {
        let rules = house(&json!({"base": "official", "joker": joker, "points": points}));
        let filled = [(Yahtzee, 50), (Twos, 0)];
        let sheet = Sheet::with_boxes(&rules, filled).unwrap();
        for (category, points) in [ThreeOfAKind, FullHouse, LargeStraight].into_iter().zip(expected)
        {
            assert_eq!(sheet.offer(category, dice("22222")), Ok(points), "{joker}");
            assert!(
                Sheet::with_boxes(&rules, filled.into_iter().chain([(category, points)])).is_ok()
            );
        }
    }
}

#[test]
fn the_top_score_joker_scores_the_most_that_any_roll_can() {
    let usual: Vec<_> = RuleSet::standard().categories().collect();
    let ids: Vec<_> = usual.iter().map(|category| category.id()).collect();
    let sums: Value = ids[6..].iter().map(|id| (*id, "sum")).collect();
    for (base, is_full_house) in [("simple", false), ("yatzy", true)] {
        let rules = house(&json!({
            "base": base, "boxes": ids, "points": sums, "joker": "maximum",
            "five_alike_is_full_house": is_full_house,
        }));
        let sheet = Sheet::with_boxes(&rules, [(Yahtzee, 5)]).unwrap();
        for rule in rules.boxes().iter().filter(|rule| rule.category() != Yahtzee) {
            let most = all_rolls().map(|dice| rule.points(dice)).max();
            assert_eq!(sheet.offer(rule.category(), dice("11111")).ok(), most, "{rule:?}");
        }
    }
}

#[test]
fn matched_color_pairs_are_four_dice() {
    let rules = house(&json!({"base": "colors", "points": {"two-pairs-same-color": "matched"}}));
    let offer = |roll| Sheet::new(&rules).offer(TwoPairsSameColor, dice(roll)).unwrap();
    assert_eq!(["11663", "11666", "55555", "11553"].map(offer), [14, 14, 20, 0]);
}

#[test]
fn another_sheet_drops_the_joker_and_the_bonuses_that_it_cannot_have() {
    let with = |boxes: Value| {
        let rules = house(&json!({"base": "official", "boxes": boxes}));
        let file: Value = rules.to_json().parse().unwrap();
        json!([file["joker"], file["yahtzee_bonus"], rules.bonus_tiers().len()])
    };
    assert_eq!(with(json!(["fours", "fives", "sixes", "yahtzee"])), json!(["none", 100, 1]));
    assert_eq!(with(json!(["sixes", "chance"])), json!(["none", 0, 0]));
}

#[test]
fn five_alike_call_for_no_box_in_which_they_earn_nothing() {
    for (only, expected) in [("aces", None), ("chance", Some(Chance))] {
        let rules = house(&json!({"base": "simple", "boxes": [only]}));
        // Its first roll is 33333.
        let mut game = new_game(&rules, 1, 356_410);
        play(&mut game, Move::Roll);
        assert_eq!((game.shows_all_alike(), game.box_for_all_alike()), (true, expected));
    }
}
