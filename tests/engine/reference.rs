//! The positions in `tests/data`, worked out by a program independent of Fivefold.

use std::collections::BTreeMap;

use fivefold::{
    rules::{Dice, RuleSet, Sheet},
    strategy::{Position, Solver},
};

use crate::support::{dice, house, rules};

struct Reference {
    sheet: Sheet,
    dice: Dice,
    rolls_left: u8,
    moves: BTreeMap<String, f64>,
}

/// Each file, and what perfect play averages under its rules.
const AVERAGES: [(&str, f64); 12] = [
    ("simple", 229.638_500),
    ("official", 254.587_729),
    ("free-joker", 254.589_609),
    ("yatzy", 248.439_989),
    ("colors", 322.188_666),
    ("kniffel", 250.765_109),
    ("yacht", 191.774_369),
    ("sheet-old-yacht", 166.955_068),
    ("sheet-short", 100.266_368),
    ("house-plain", 245.870_775),
    ("house-in-order", 150.216_797),
    ("house-generous", 338.274_352),
];

fn all_positions() -> impl Iterator<Item = Reference> {
    AVERAGES.into_iter().flat_map(|(name, _)| positions(name))
}

fn positions(name: &str) -> Vec<Reference> {
    let path = format!("{}/tests/data/positions-{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let read = |line: &str| {
        let position: serde_json::Value = serde_json::from_str(line).unwrap();
        let built_in = position["rules"].as_str().map(rules).cloned();
        let rules = &built_in.unwrap_or_else(|| house(&position["rules"]));
        let boxes = position["sheet"].as_object().unwrap().iter();
        let boxes = boxes
            .map(|(id, points)| (rules.category(id).unwrap(), points.as_u64().unwrap() as u16));
        Reference {
            sheet: Sheet::with_boxes(rules, boxes).unwrap(),
            dice: dice(position["dice"].as_str().unwrap()),
            rolls_left: position["rolls_left"].as_u64().unwrap() as u8,
            moves: serde_json::from_value(position["moves"].clone()).unwrap(),
        }
    };
    let positions: Vec<_> = std::fs::read_to_string(path).unwrap().lines().map(read).collect();
    assert_eq!(positions.len(), 60);
    positions
}

#[test]
fn perfect_play_has_the_averages_of_the_reference() {
    for (name, average) in AVERAGES {
        let sheet = positions(name)[0].sheet;
        let rules = sheet.rules();
        let found = Solver::shared(rules).expected(&Sheet::new(rules));
        assert!((found - average).abs() < 0.002, "{name}: {found}");
    }
}

#[test]
fn the_legal_boxes_are_those_of_the_reference() {
    for Reference { sheet, dice, moves, .. } in all_positions() {
        let legal =
            sheet.rules().categories().filter(|category| sheet.offer(*category, dice).is_ok());
        let mut legal: Vec<_> = legal.map(|category| category.id()).collect();
        legal.sort_unstable();
        let expected: Vec<_> =
            moves.keys().filter_map(|name| name.strip_prefix("score ")).collect();
        assert_eq!(legal, expected, "{dice} on {sheet:?}");
    }
}

#[test]
fn every_move_has_the_value_of_the_reference() {
    for Reference { sheet, dice, rolls_left, moves } in all_positions() {
        let position = Position::new(sheet, dice, rolls_left).unwrap();
        let advice = Solver::shared(sheet.rules()).advise(&position);
        let found: BTreeMap<_, _> =
            advice.iter().map(|advice| (advice.choice.to_string(), advice.value)).collect();
        assert!(found.keys().eq(moves.keys()), "{position:?}");
        for (name, value) in &moves {
            assert!((found[name] - value).abs() < 0.002, "{name} in {position:?}");
        }
        assert!(advice.is_sorted_by(|one, next| one.value > next.value - 0.001));
    }
}

#[test]
fn the_short_game_is_that_of_the_reference() {
    assert_eq!(**RuleSet::short_game(), *positions("sheet-short")[0].sheet.rules());
}
