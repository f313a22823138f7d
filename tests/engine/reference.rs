//! The positions in `tests/data`, worked out by a program independent of Fivefold.

use std::collections::BTreeMap;

use fivefold::{
    rules::{Dice, RuleSet, Sheet},
    strategy::{Position, Solver},
};

use crate::support::{dice, rules};

struct Reference {
    sheet: Sheet,
    dice: Dice,
    rolls_left: u8,
    moves: BTreeMap<String, f64>,
}

fn positions(of: &RuleSet) -> Vec<Reference> {
    let path = format!("{}/tests/data/positions-{}.jsonl", env!("CARGO_MANIFEST_DIR"), of.id());
    let read = |line: &str| {
        let position: serde_json::Value = serde_json::from_str(line).unwrap();
        let rules = rules(position["rules"].as_str().unwrap());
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
fn the_legal_boxes_are_those_of_the_reference() {
    for Reference { sheet, dice, moves, .. } in RuleSet::all().iter().flat_map(positions) {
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
    for Reference { sheet, dice, rolls_left, moves } in RuleSet::all().iter().flat_map(positions) {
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
