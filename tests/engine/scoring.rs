use fivefold::rules::{Category, Category::*, RuleSet};

use crate::support::{all_rolls, dice, rules};

fn points(category: Category, roll: &str) -> u16 {
    RuleSet::standard().rule_for(category).unwrap().points(dice(roll))
}

/// How many of the 7,776 rolls score in a box, and the sum of their points.
fn census(rules: &RuleSet, category: Category) -> (usize, u32) {
    let rule = rules.rule_for(category).unwrap();
    let scores: Vec<_> = all_rolls().map(|roll| u32::from(rule.points(roll))).collect();
    (scores.iter().filter(|points| **points > 0).count(), scores.iter().sum())
}

#[test]
fn every_roll_in_every_box_matches_the_known_counts() {
    // 6⁵ − 5⁵ rolls show a face, 5 × 6⁴ times in all. Symmetric patterns average 17.5.
    let known = [
        (Aces, 4651, 6480),
        (Twos, 4651, 6480 * 2),
        (Threes, 4651, 6480 * 3),
        (Fours, 4651, 6480 * 4),
        (Fives, 4651, 6480 * 5),
        (Sixes, 4651, 6480 * 6),
        (ThreeOfAKind, 1656, 1656 * 35 / 2),
        (FourOfAKind, 156, 156 * 35 / 2),
        (FullHouse, 300, 300 * 25),
        (SmallStraight, 1200, 1200 * 30),
        (LargeStraight, 240, 240 * 40),
        (Yahtzee, 6, 6 * 50),
        (Chance, 7776, 7776 * 35 / 2),
    ];
    assert_eq!(known.len(), RuleSet::standard().rounds());
    for (category, rolls, sum) in known {
        assert_eq!(census(RuleSet::standard(), category), (rolls, sum), "{category:?}");
    }
}

#[test]
fn a_pair_inside_a_run_of_four_is_a_small_straight() {
    assert_eq!(points(SmallStraight, "12334"), 30);
}

#[test]
fn a_span_of_four_with_a_gap_is_no_straight() {
    assert_eq!(points(SmallStraight, "34466"), 0);
}

#[test]
fn three_of_a_kind_counts_all_five_dice() {
    assert_eq!(points(ThreeOfAKind, "33345"), 18);
}

#[test]
fn five_alike_are_no_full_house() {
    assert_eq!(points(FullHouse, "44444"), 0);
}

#[test]
fn the_fifteen_box_rule_sets_match_their_known_counts() {
    // Symmetric patterns average 3.5 a die. Two pairs: 1,800 rolls, and 300 full houses.
    let known = [
        ("yatzy", TwoPairs, 2100, 2100 * 14),
        ("yatzy", ThreeOfAKind, 1656, 1656 * 21 / 2),
        ("yatzy", FourOfAKind, 156, 156 * 14),
        ("yatzy", SmallStraight, 120, 120 * 15),
        ("yatzy", LargeStraight, 120, 120 * 20),
        ("yatzy", FullHouse, 300, 300 * 35 / 2),
        ("colors", TwoPairsSameColor, 2100 / 5 + 156, 576 * 35 / 2),
        ("colors", FullHouse, 306, 306 * 65 / 2),
        ("colors", FullHouseSameColor, 66, 66 * 75 / 2),
        ("colors", Flush, 96, 96 * 35),
        ("colors", FourOfAKind, 156, 156 * 85 / 2),
        ("colors", Yahtzee, 6, 6 * 135 / 2),
    ];
    for (id, category, rolls, sum) in known {
        assert_eq!(census(rules(id), category), (rolls, sum), "{id} {category:?}");
    }
    assert_eq!(census(rules("yatzy"), OnePair).0, 7776 - 720);
    assert_eq!(rules("yatzy").rule_for(OnePair).unwrap().points(dice("22255")), 10);
}
