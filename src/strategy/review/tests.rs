//! Luck and loss against the reference positions, which an independent program worked out.
//!
//! No seed leads to those positions, so their turns are reviewed from made-up records. Each roll
//! after the first shows the same dice again, so that the reference also has its value.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::*;
use crate::rules::{Dice, DieSet, Player, RuleSet, Setup};

#[derive(Deserialize)]
struct Reference {
    sheet: BTreeMap<String, u16>,
    dice: String,
    rolls_left: u8,
    moves: BTreeMap<String, f64>,
}

impl Reference {
    fn best(&self, kind: &str) -> f64 {
        let moves = self.moves.iter().filter(|(name, _)| name.starts_with(kind));
        moves.map(|(_, value)| *value).fold(f64::MIN, f64::max)
    }
}

fn references(rules: &RuleSet) -> Vec<Reference> {
    let path = format!("{}/tests/data/positions-{}.jsonl", env!("CARGO_MANIFEST_DIR"), rules.id());
    let lines = std::fs::read_to_string(path).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Reviews a turn that reaches the position, keeps `kept` if given, and ends in the box `scored`.
fn review(
    rules: &RuleSet,
    reference: &Reference,
    kept: Option<DieSet>,
    scored: &str,
) -> TurnReview {
    let category = |id: &str| rules.category(id).unwrap();
    let boxes = reference.sheet.iter().map(|(id, points)| (category(id), *points));
    let dice: Dice = reference.dice.parse().unwrap();
    let rolls = usize::from(rules.rolls() - reference.rolls_left);
    let mut moves = vec![Played::Roll { kept: DieSet::NONE, dice }; rolls];
    moves.extend(kept.map(|kept| Played::Roll { kept, dice }));
    moves.push(Played::Score { kept: DieSet::NONE, category: category(scored) });
    let mut sheet = Sheet::with_boxes(rules, boxes).unwrap();
    Advisor::shared(rules).review_turn(&mut sheet, 0.0, &moves, None).unwrap()
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 0.003, "{found} is not {expected}");
}

#[test]
fn a_box_loses_what_the_reference_says() {
    let mut mistakes = 0;
    for rules in RuleSet::with_five_dice() {
        for reference in references(rules) {
            for (name, value) in &reference.moves {
                let Some(id) = name.strip_prefix("score ") else { continue };
                let (_, decision) = review(rules, &reference, None, id).rolls.pop().unwrap();
                assert_close(decision.points_lost(), reference.best("") - value);
                assert_close(
                    reference.moves[&decision.best.choice.to_string()],
                    reference.best(""),
                );
                mistakes += usize::from(decision.points_lost() > 1.0);
            }
        }
    }
    assert!(mistakes > 1000, "{mistakes}");
}

#[test]
fn a_keep_loses_and_the_last_roll_brings_what_the_reference_says() {
    let mut checked = 0;
    for rules in RuleSet::with_five_dice() {
        for reference in references(rules).iter().filter(|reference| reference.rolls_left == 1) {
            let dice: Dice = reference.dice.parse().unwrap();
            let scored = reference.moves.keys().find_map(|name| name.strip_prefix("score "));
            for count in 0..5 {
                let kept: DieSet = (0..count).collect();
                let keep = Choice::Keep(crate::strategy::Keep::of(dice, kept).unwrap());
                let value = reference.moves[&keep.to_string()];
                let turn = review(rules, reference, Some(kept), scored.unwrap());
                let [_, (_, decision), (luck, _)] = &turn.rolls[..] else { panic!("{turn:?}") };
                assert_close(decision.points_lost(), reference.best("") - value);
                assert_close(*luck, reference.best("score") - value);
                checked += 1;
            }
        }
    }
    assert!(checked > 300, "{checked}");
}

#[test]
fn the_turning_point_is_where_the_winner_took_the_lead_for_good() {
    let setup = Setup::new(RuleSet::standard(), vec![Player::person(""); 2]).unwrap();
    let turn = |first_seats_chances: &[f64]| {
        let chances = first_seats_chances.iter().map(|own| vec![Some(*own), Some(1.0 - own)]);
        let review = GameReview {
            head_start_changes: Vec::new(),
            players: Vec::new(),
            chances: chances.collect(),
        };
        review.turning_point(setup.seats().next().unwrap())
    };
    assert_eq!(turn(&[0.5, 0.9, 0.45, 0.55, 0.7, 1.0]), Some(2));
    assert_eq!(turn(&[0.501, 0.6, 1.0]), Some(0));
    assert_eq!(turn(&[0.5, 0.6, 0.5]), None);
}
