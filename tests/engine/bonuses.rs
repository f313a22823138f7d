use fivefold::rules::{Category, Category::*, Forced, IllegalMove, Sheet};

use crate::support::{dice, rules};

fn sheet(id: &str, turns: &[(Category, &str)]) -> Sheet {
    let mut sheet = Sheet::new(rules(id));
    for (category, roll) in turns {
        sheet.score(*category, dice(roll)).unwrap();
    }
    sheet
}

#[test]
fn the_upper_bonus_starts_exactly_at_its_tier() {
    let bonus = |id, subtotal: u16| {
        let fours = (subtotal - 55) / 4 * 4;
        let aces = (subtotal - 55) % 4;
        let boxes = [(Sixes, 30), (Fives, 25), (Fours, fours), (Aces, aces)];
        Sheet::with_boxes(rules(id), boxes).unwrap().total() - subtotal
    };
    for (id, points) in [("simple", 0), ("official", 35), ("free-joker", 35), ("yatzy", 50)] {
        assert_eq!([62, 63, 78].map(|subtotal| bonus(id, subtotal)), [0, points, points]);
    }
    assert_eq!([62, 63, 70, 71, 77, 78].map(|sum| bonus("colors", sum)), [0, 35, 35, 55, 55, 75]);
}

#[test]
fn the_pace_is_against_three_of_each_filled_face() {
    let sheet = sheet("official", &[(Sixes, "66661"), (Twos, "21345"), (Chance, "12345")]);
    assert_eq!((sheet.upper_pace(), sheet.best_upper_subtotal()), (2, 26 + 5 * 13));
}

#[test]
fn a_joker_after_a_zero_scores_in_full_and_earns_no_bonus() {
    for id in ["official", "free-joker"] {
        let sheet = sheet(id, &[(Yahtzee, "12345"), (Fives, "12346"), (LargeStraight, "55555")]);
        assert_eq!((sheet.written(LargeStraight), sheet.total()), (Some(40), 40));
    }
}

#[test]
fn official_rules_force_the_place() {
    let fives = dice("55555");
    let mut sheet = sheet("official", &[(Yahtzee, "22222")]);
    assert_eq!(sheet.offer(Chance, fives), Err(IllegalMove::Joker(Forced::OwnUpperBox(Fives))));
    sheet.score(Fives, fives).unwrap();
    assert_eq!(sheet.offer(Aces, fives), Err(IllegalMove::Joker(Forced::AnyLowerBox)));
    for category in [ThreeOfAKind, FourOfAKind, FullHouse, SmallStraight, LargeStraight, Chance] {
        sheet.score(category, fives).unwrap();
    }
    assert_eq!(sheet.forced_place(fives), Some(Forced::ZeroInAnUpperBox));
    sheet.score(Aces, fives).unwrap();
    assert_eq!(
        (sheet.written(Aces), sheet.yahtzee_bonus(), sheet.upper_subtotal()),
        (Some(0), 800, 25)
    );
}

#[test]
fn a_free_joker_goes_anywhere_but_is_no_joker_before_its_upper_box() {
    let sheet = sheet("free-joker", &[(Yahtzee, "22222"), (FullHouse, "55555")]);
    assert_eq!((sheet.written(FullHouse), sheet.total()), (Some(0), 150));
}

#[test]
fn a_kniffel_joker_scores_the_most_in_any_box_and_earns_50() {
    let fours = dice("44444");
    let after_50 = sheet("kniffel", &[(Yahtzee, "22222")]);
    let offers = |sheet: Sheet| {
        [Fives, Chance, LargeStraight].map(|place| sheet.offer(place, fours).unwrap())
    };
    assert_eq!(offers(after_50), [25, 30, 40]);
    assert_eq!(sheet("kniffel", &[(Yahtzee, "22222"), (Aces, "44444")]).total(), 105);
    assert_eq!(offers(sheet("kniffel", &[(Yahtzee, "12345"), (Fours, "44444")])), [0, 20, 0]);
}

#[test]
fn the_other_rule_sets_have_no_joker() {
    for id in ["simple", "yatzy", "colors"] {
        let sheet = sheet(id, &[(Yahtzee, "22222"), (Fives, "12346"), (LargeStraight, "55555")]);
        assert_eq!((sheet.written(LargeStraight), sheet.yahtzee_bonus()), (Some(0), 0));
    }
}

#[test]
fn the_best_official_game_scores_1575() {
    let mut turns = vec![(Yahtzee, "66666")];
    turns.extend(
        Category::UPPER.into_iter().zip(["11111", "22222", "33333", "44444", "55555", "66666"]),
    );
    turns.extend(
        [ThreeOfAKind, FourOfAKind, FullHouse, SmallStraight, LargeStraight, Chance]
            .map(|lower| (lower, "66666")),
    );
    assert_eq!(sheet("official", &turns).total(), 1575);
}

#[test]
fn the_best_yatzy_game_scores_374() {
    let mut sheet = Sheet::new(rules("yatzy"));
    for rule in rules("yatzy").boxes() {
        let best = crate::support::all_rolls().max_by_key(|roll| rule.points(*roll));
        sheet.score(rule.category(), best.unwrap()).unwrap();
    }
    assert_eq!(sheet.total(), 374);
}
