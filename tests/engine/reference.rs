//! The positions in `tests/data`, worked out by a program independent of Fivefold.

use std::collections::BTreeMap;

use fivefold::{
    rules::{Dice, RuleSet, Sheet},
    strategy::{Advisor, Choice, Position, Solver},
};

use crate::support::{dice, house, rules};

struct Reference {
    sheet: Sheet,
    dice: Dice,
    rolls_left: u8,
    moves: BTreeMap<String, f64>,
}

/// Each file, and what perfect play averages under its rules.
const AVERAGES: [(&str, f64); 13] = [
    ("simple", 229.638_500),
    ("official", 254.587_729),
    ("free-joker", 254.589_609),
    ("yatzy", 248.439_989),
    ("colors", 322.188_666),
    ("kniffel", 250.765_109),
    ("yacht", 191.774_369),
    ("maxi-yatzy", 383.305_389),
    ("sheet-old-yacht", 166.955_068),
    ("sheet-short", 100.266_368),
    ("house-plain", 245.870_775),
    ("house-in-order", 150.216_797),
    ("house-generous", 338.274_352),
];

fn all_positions() -> impl Iterator<Item = Reference> {
    AVERAGES.into_iter().map(|(name, _)| name).chain(["maxi-yatzy-chips"]).flat_map(positions)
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
        let rolls_left = position["rolls_left"].as_u64().unwrap() as u8;
        Reference {
            sheet: Sheet::with_boxes(rules, boxes).unwrap().saving(rolls_left.saturating_sub(2)),
            dice: dice(position["dice"].as_str().unwrap()),
            rolls_left,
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
    let exact = all_positions().filter(|reference| Solver::is_exact_for(&reference.sheet));
    for Reference { sheet, dice, rolls_left, moves } in exact {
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

#[test]
fn the_estimate_for_saved_rolls_loses_little_and_never_blames_a_good_move() {
    let mut early = positions("maxi-yatzy-chips");
    early.retain(|reference| !Solver::is_exact_for(&reference.sheet));
    assert!(early.len() == 24 && early.iter().all(|one| one.sheet.open_boxes() > 12));
    let advisor = Advisor::shared(rules("maxi-yatzy-chips"));
    let mut loss = 0.0;
    let mut blamed = 0;
    for Reference { sheet, dice, rolls_left, moves } in early {
        let hint = advisor.hint(Position::new(sheet, dice, rolls_left).unwrap(), None);
        let true_loss = |choice: Choice| {
            moves.values().copied().fold(0.0, f64::max) - moves[&choice.to_string()]
        };
        loss += true_loss(hint.best.choice);
        for advice in &hint.moves {
            let is_blamed = !hint.judge(advice.choice).unwrap().is_accurate();
            assert!(!is_blamed || true_loss(advice.choice) > 0.25, "{advice:?} on {sheet:?}");
            assert!(is_blamed || true_loss(advice.choice) < 2.5, "{advice:?} on {sheet:?}");
            blamed += usize::from(is_blamed);
        }
    }
    assert!(loss < 0.5 && blamed > 400, "{loss} {blamed}");
    let average = advisor.points.expected(&Sheet::new(advisor.points.rules()));
    assert!((average - 496.6332).abs() < 1.0, "{average}");
}
