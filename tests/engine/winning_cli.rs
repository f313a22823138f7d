//! Playing to win, through the real `fivefold-cli`.

use serde_json::{Value, json};

use crate::cli::{batch_answer, json, run, said};

/// Worked out in double precision by a program independent of Fivefold.
const ENDGAMES: &str =
    concat!(include_str!("../data/endgames.jsonl"), include_str!("../data/endgames-three.jsonl"));

const LOWER: &str =
    "three-of-a-kind=20,four-of-a-kind=0,full-house=25,small-straight=30,large-straight=40";
const UPPER: &str = "aces=3,twos=6,threes=9,fours=12,fives=15,sixes=18";

#[test]
fn every_move_of_an_endgame_wins_as_often_as_the_reference_says() {
    let answers = String::from_utf8(run("advise --batch", ENDGAMES.as_bytes()).stdout).unwrap();
    assert_eq!(answers.lines().count(), 86);
    for (line, answer) in ENDGAMES.lines().zip(answers.lines()) {
        let [line, answer] =
            [line, answer].map(|text| serde_json::from_str::<Value>(text).unwrap());
        let [wanted, found] = [&line, &answer].map(|one| one["wins"].as_object().unwrap());
        assert!(wanted.keys().all(|name| found.contains_key(name)) && wanted.len() == found.len());
        let best = wanted[answer["best_to_win"].as_str().unwrap()].as_f64().unwrap();
        for (name, share) in wanted.iter().map(|(name, share)| (name, share.as_f64().unwrap())) {
            assert!((found[name].as_f64().unwrap() - share).abs() < 1e-5, "{name} in {line}");
            assert!(share < best + 1e-5, "{name} in {line}");
        }
        assert_eq!(answer["exact"], true);
    }
}

#[test]
fn plain_advice_takes_opponents_in_any_order() {
    let own = format!(
        "advise --rules official --dice 65445 --rolls-left 1 --sheet {UPPER},{LOWER},yahtzee=0"
    );
    let [leader, other] =
        [25, 5].map(|chance| format!("--opponent {UPPER},{LOWER},yahtzee=0,chance={chance}"));
    let table = said(&format!("{own} {leader} {other}"));
    assert_eq!(table, said(&format!("{own} {other} {leader}")));
    let row = |name| table.lines().find(|line| line.starts_with(name)).unwrap();
    assert!(table.lines().nth(1) == Some(row("keep 4556")) && row("keep 4556").ends_with(" 25.0%"));
    assert!(row("score chance").ends_with(" 0.00           0.0%"), "{table}");
    assert!(said("advise --dice 11666 --opponent").lines().nth(1).unwrap().starts_with("keep 666"));
}

fn opening(sheets: Value, turn: Value) -> Value {
    batch_answer(
        json!({"rules": "official", "sheets": sheets, "turn": turn, "dice": "11666", "rolls_left": 0}),
    )
}

#[test]
fn an_answer_with_wins_has_the_figures_for_points_too() {
    let answer = opening(json!([{"aces": 3}, {}, {}]), json!("2"));
    let alone = batch_answer(json!({"rules": "official", "dice": "11666", "rolls_left": 0}));
    assert!(["best", "moves", "points"].iter().all(|key| answer[key] == alone[key]));
    assert_eq!(answer["chances"][1], answer["wins"][answer["best_to_win"].as_str().unwrap()]);
    assert_eq!(answer["exact"], false);
}

#[test]
fn a_yahtzee_bonus_counts_toward_winning() {
    let own = json!({"yahtzee": 50, "aces": 5, "twos": 6, "yahtzee-bonus": 100});
    let answer = opening(json!([own, {"yahtzee": 50, "aces": 5, "twos": 6}]), json!(1));
    assert!(answer["chances"][0].as_f64().unwrap() > 0.75, "{answer}");
}

#[test]
fn a_line_for_one_sheet_ignores_the_keys_for_several() {
    let line = json!({"sheet": {}, "sheets": 3, "turn": "x", "dice": "11666", "rolls_left": 0});
    assert_eq!(batch_answer(line)["ignored"], json!(["sheets", "turn"]));
}

#[test]
fn sheets_that_are_no_game_get_the_cause() {
    for (sheets, turn, cause) in [
        (json!([]), json!(1), "two to eight sheets"),
        (json!([{}]), json!(1), "two to eight sheets"),
        (json!(vec![json!({}); 50]), json!(9), "two to eight sheets"),
        (json!([{}, {}]), json!(0), "turn: “0” is not a whole number from 1 to 2"),
        (json!([{}, {}]), json!(3), "from 1 to 2"),
        (json!([{}, {}]), json!(null), "“turn” is missing"),
        (json!([{}, {}]), json!(2), "do not fit the order of play"),
        (json!([{}, 4]), json!(1), "“sheets” is missing or wrong"),
        (json!({}), json!(1), "“sheets” is missing or wrong"),
        (json!([{"twos": 3}, {}]), json!(2), "No roll scores 3 in Twos"),
        (
            json!([{"yahtzee": 50, "yahtzee-bonus": 100}, {}]),
            json!(2),
            "cannot have 100 as its Yahtzee Bonus",
        ),
    ] {
        let answer = opening(sheets, turn);
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
}

#[test]
fn a_duel_is_the_same_on_any_number_of_threads() {
    let duel = |threads| {
        json(&format!("duel --opponents 3 --games 200 --seed 1 --threads {threads} --json"))
    };
    let share = duel(1)["share"].as_f64().unwrap();
    let error = duel(1)["error"].as_f64().unwrap();
    assert_eq!(duel(1), duel(3));
    assert!((error - (share * (1.0 - share) / 200.0).sqrt()).abs() < 0.001, "{share} {error}");
}

#[test]
fn playing_to_win_beats_playing_for_points() {
    let duel = json("duel --rules simple --opponents 2 --games 15000 --seed 1 --json");
    assert!(
        duel["share"].as_f64().unwrap() > 1.0 / 3.0 + 2.0 * duel["error"].as_f64().unwrap(),
        "{duel}"
    );
}
