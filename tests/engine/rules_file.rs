//! Files of house rules, through the library and `fivefold-cli`.

use std::fs;

use fivefold::{rules::RuleSet, store::LoadError};
use serde_json::{Value, json};

use crate::{cli, support::house};

const OURS: &str = r#"{"name": "Zoë’s", "base": "official", "yahtzee_bonus": 0, "joker": "none"}"#;

/// What `solve` prints for the file, or says against it.
fn solve(content: &str) -> Result<String, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, content).unwrap();
    let output = cli::command("solve --rules-file").arg(file.path()).output().unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    match output.status.code() {
        Some(0) => Ok(out),
        code => {
            assert_eq!((code, error.lines().count()), (Some(2), 1), "{error}");
            Err(error)
        }
    }
}

#[test]
fn a_file_is_solved() {
    let answer = solve(OURS).unwrap();
    assert!(answer.contains("Zoë’s") && answer.ends_with(" 245.8708\n"), "{answer}");
}

#[test]
fn an_editor_s_habits_change_nothing() {
    let sorted: Value = OURS.parse().unwrap();
    let utf16 = format!("\u{feff}{OURS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        format!("\u{feff}{OURS}\n\n"),
        format!("{sorted:#}").replace('\n', "\r\n"),
        OURS.replace(": 0", ": 0.0").replace("joker", "Joker").replace("official", " Official"),
    ];
    for bytes in variants.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(RuleSet::from_bytes(&bytes).unwrap(), house(&sorted));
    }
}

#[test]
fn a_refusal_names_the_key() {
    let tier = |from| json!({"from": from, "points": 35});
    for (change, cause) in [
        (json!({"rols": 3}), "“rols” is not a key"),
        (json!({"base": null}), "“base” is missing"),
        (json!({"base": "house"}), "“base” cannot be “house”"),
        (json!({"name": 3}), "“name”"),
        (json!({"rolls": 5}), "“rolls” must be a whole number from 2 to 4, not “5”"),
        (json!({"rolls": 2.5}), "not “2.5”"),
        (json!({"yahtzee_bonus": -1}), "“yahtzee_bonus” must be a whole number from 0 to 200"),
        (json!({"joker": "wild"}), "none, free, forced, maximum"),
        (json!({"base": "yatzy", "joker": "free"}), "“joker” needs the thirteen usual boxes"),
        (json!({"boxes": ["chance"], "joker": "forced"}), "“joker” needs the thirteen usual boxes"),
        (
            json!({"boxes": ["chance"], "yahtzee_bonus": 1}),
            "“yahtzee_bonus” needs the box “yahtzee”",
        ),
        (json!({"boxes": []}), "“boxes” must list from 1 to 15 boxes, not 0"),
        (json!({"boxes": vec!["aces"; 16]}), "“boxes” must list from 1 to 15 boxes, not 16"),
        (json!({"boxes": "aces"}), "“boxes” is missing or wrong"),
        (json!({"boxes": ["flush"]}), "“boxes” cannot be “flush”; choose from aces,"),
        (json!({"boxes": ["aces", " Aces"]}), "“boxes: aces” is given twice"),
        (json!({"boxes": ["chance", "aces"]}), "the upper box “aces” must come before"),
        (json!({"boxes": ["aces"], "points": {"chance": 9}}), "“points.chance” is not a lower box"),
        (json!({"points": {"chance": "matched"}}), "or a word (sum), not “matched”"),
        (json!({"points": {"four-of-a-kind": 201}}), "or a word (sum, matched), not “201”"),
        (json!({"in_order": 2}), "“in_order” cannot be “2”"),
        (json!({"points": {"aces": 9}}), "“points.aces” is not a key"),
        (
            json!({"points": {"yahtzee": 0}}),
            "“points.yahtzee” must be a whole number from 1 to 200",
        ),
        (
            json!({"upper_bonus": [tier(106)]}),
            "“upper_bonus.from” must be a whole number from 1 to 105",
        ),
        (json!({"upper_bonus": [{"from": 63}]}), "“upper_bonus.points” is missing"),
        (json!({"upper_bonus": [tier(63), tier(63)]}), "“upper_bonus.from: 63” is given twice"),
        (json!({"upper_bonus": [tier(1), tier(2), tier(3), tier(4)]}), "at most 3"),
    ] {
        let mut file = json!({"base": "official"});
        file.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        let message = solve(&file.to_string()).unwrap_err();
        assert!(message.contains(cause), "{file}: {message}");
        let answer = cli::batch_answer(json!({"rules": file, "dice": "11666", "rolls_left": 0}));
        assert!(answer["error"].as_str().unwrap().contains(cause), "{file}: {answer}");
    }
}

#[test]
fn the_limits_of_game_files_apply() {
    let with_name = |name: &str| RuleSet::from_bytes(OURS.replace("\"Zoë’s\"", name).as_bytes());
    assert!(matches!(with_name(&"[".repeat(100_000)), Err(LoadError::TooDeep)));
    assert!(matches!(with_name(&format!("\"{}\"", "x".repeat(1 << 20))), Err(LoadError::TooLarge)));
}

#[test]
fn a_batch_line_may_have_rules_of_its_own() {
    let line = include_str!("../data/positions-house-generous.jsonl").lines().next().unwrap();
    let position: Value = line.parse().unwrap();
    let answer = cli::batch_answer(position.clone());
    for (name, value) in position["moves"].as_object().unwrap() {
        assert!((answer["moves"][name].as_f64().unwrap() - value.as_f64().unwrap()).abs() < 0.002);
    }
}

/// The record of practice knows house rules by a checksum of this text.
#[test]
fn rules_that_an_earlier_release_could_keep_are_written_as_it_wrote_them() {
    let text = house(&json!({"base": "colors", "points": {"flush": 30}})).to_json();
    let points = r#""points": {"flush":30,"large-straight":40}"#;
    assert!(text.contains(points) && !text.contains("boxes"), "{text}");
}
