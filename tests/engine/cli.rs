//! The real `fivefold-cli` program.

use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use serde_json::{Value, json};

/// An underscore in `line` stands for a space within a word.
pub(crate) fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fivefold-cli"));
    command.args(line.split_whitespace().map(|word| word.replace('_', " ")));
    command.env("LC_ALL", "C").current_dir(env!("CARGO_MANIFEST_DIR"));
    // The program unpacks its catalogues, which must not go to the real home.
    command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub(crate) fn run(line: &str, input: &[u8]) -> Output {
    let mut child = command(line).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

pub(crate) fn said(line: &str) -> String {
    let output = run(line, b"");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

pub(crate) fn json(line: &str) -> Value {
    serde_json::from_str(&said(line)).unwrap()
}

#[test]
fn the_last_word_of_solve_is_the_expected_score() {
    assert!(said("solve --rules Free-Joker --threads 1").ends_with(" 254.5896\n"));
}

#[test]
fn dice_and_ids_may_be_typed_in_several_ways() {
    let advise =
        |dice, sheet| said(&format!("advise --dice {dice} --rolls-left 2 --sheet {sheet}"));
    let table = advise("11666", "aces=3,chance=22");
    assert!(table.contains("score sixes") && !table.contains("score aces"), "{table}");
    for dice in ["1,1,6,6,6", "1_1_6_6_6", "6 1 6 1 6", "１１６６６", "١،١،٦،٦،٦", "۱۱۶۶۶"]
    {
        assert_eq!(advise(dice, "ACES=3,_Chance=22"), table);
    }
}

#[test]
fn a_batch_line_takes_any_digits_and_is_a_first_roll_unless_it_says_otherwise() {
    let plain = batch_answer(json!({"sheet": {"aces": 3}, "dice": "11666", "rolls_left": 2}));
    assert!(plain["moves"].is_object() || plain["moves"].is_array(), "{plain}");
    for same in [
        json!({"sheet": {"aces": 3}, "dice": "11666"}),
        json!({"sheet": {"aces": "３"}, "dice": "１１６６６", "rolls_left": "٢"}),
    ] {
        assert_eq!(batch_answer(same), plain);
    }
}

fn advice(sheet: &[&str]) -> String {
    let output = command("advise --dice 11666").args(sheet).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

pub(crate) fn batch_answer(line: Value) -> Value {
    serde_json::from_slice(&run("advise --batch", line.to_string().as_bytes()).stdout).unwrap()
}

#[test]
fn every_sheet_option_counts() {
    let table = advice(&["--sheet", "aces=3", "--sheet", "twos=4"]);
    assert!(table.lines().nth(1).unwrap().contains(" 222.97 "), "{table}");
    assert_eq!(advice(&["--sheet", "aces=3", "twos=4"]), table);
}

#[test]
fn a_box_may_be_typed_as_it_is_shown() {
    let table = advice(&["--sheet", "full-house=25,three-of-a-kind=20"]);
    for sheet in [
        "Full House=25, 3 of a Kind=20",
        "full_house=25 three_of_a_kind=20",
        "FullHouse = 25  3 of a kind: 20;",
        "Full\u{a0}House＝２５，3-of-a-kind=20\n",
    ] {
        assert_eq!(advice(&["--sheet", sheet]), table, "{sheet}");
    }
    assert_eq!(said("solve --rules Free_Joker"), said("solve --rules free-joker"));
}

#[test]
fn a_batch_key_may_be_spelt_in_any_way_and_others_are_listed() {
    let plain =
        json!({"rules": "official", "sheet": {"yahtzee": 50}, "dice": "66666", "rolls_left": 0});
    let mut answer = batch_answer(plain);
    assert_eq!((&answer["best"], answer.get("ignored")), (&json!("score sixes"), None));
    answer["ignored"] = json!(["id", "shet"]);
    let loose = json!({
        "RULES": "official", "Sheet": {"Yahtzee": 50}, "Dice": "66666", "rollsLeft": 0, "id": 1, "shet": {},
    });
    assert_eq!(batch_answer(loose), answer);
    let both = json!({"dice": "66666", "Dice": "1", "rolls_left": 0});
    assert_eq!(batch_answer(both)["ignored"], json!(["Dice"]));
    let neither = json!({"DICE": "66666", "Dice": "1", "rolls_left": 0});
    assert_eq!(batch_answer(neither), json!({"error": "“dice” is given twice"}));
}

#[test]
fn help_is_a_command_too() {
    assert_eq!(said("help"), said("--help"));
    assert!(said("help advise").contains("--rolls-left"));
}

#[test]
fn what_is_impossible_gets_one_line_that_names_the_cause() {
    let full = "aces=0,twos=0,threes=0,fours=0,fives=0,sixes=0,three-of-a-kind=0,four-of-a-kind=0,\
        full-house=0,small-straight=0,large-straight=0,yahtzee=0,chance=5";
    for (line, cause) in [
        ("advise --dice 11667", "No die shows “7”"),
        ("advise --dice 1166", "4 dice are given"),
        ("advise --dice 11666 --sheet twos=13", "No roll scores 13 in Twos"),
        ("advise --dice 11666 --sheet twos=2,twos=2", "Twos is given twice"),
        ("advise --dice 11666 --sheet flush=35", "“flush” is not a box of these rules"),
        ("advise --dice 11666 --sheet aces=3_22", "“22” is not a box and its points"),
        ("advise --dice 11666 --sheet aces=", "“aces=” is not a box and its points"),
        ("advise --dice 11666 --sheet aces=_twos=4", "“aces= twos=4” is not a box and its"),
        ("advise --dice 11666 --rolls-left 3", "from 0 to 2"),
        (&format!("advise --dice 11666 --sheet {full}"), "Every box is filled"),
        ("advise --dice 11666 --opponent aces=1,twos=2", "do not fit the order of play"),
        ("duel --opponents 8", "from 1 to 7"),
        ("advise", "is missing"),
        ("solve --rules poker", "simple, official, free-joker, yatzy, colors"),
        ("solve --rules-file nothing.json", "“nothing.json” cannot be opened"),
        ("solve --rules yatzy --rules-file tests/data/house-rules.json", "cannot be used with"),
        ("review tests/data/format-2/real-dice.json", "A game with real dice has no review"),
        ("simulate --level best", "easy, medium, hard, perfect"),
        ("simulate --games 0", "from 1 to"),
        ("review nothing.json", "“nothing.json” cannot be opened"),
        ("review Cargo.toml", "Line 1 is not valid JSON"),
        ("play", "Unknown command “play”"),
    ] {
        let Output { status, stdout, stderr } = run(line, b"");
        let message = String::from_utf8(stderr).unwrap();
        assert!(message.contains(cause), "{line}: {message}");
        assert_eq!((status.code(), stdout.len(), message.lines().count()), (Some(2), 0, 1));
    }
}

#[test]
fn a_batch_goes_on_after_a_bad_line() {
    let good = br#"{"rules": "free-joker", "sheet": {}, "dice": "11666", "rolls_left": 2}"#;
    let input = [&good[..], b"\xff{", br#"{"dice": "11667", "rolls_left": 0}"#, good].join(&b'\n');
    let output = String::from_utf8(run("advise --batch", &input).stdout).unwrap();
    let answers: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
    let value = |name| format!("{:.2}", answers[0]["moves"][name].as_f64().unwrap());
    assert_eq!([value("keep 666"), value("score full-house")], ["265.12", "253.91"]);
    assert_eq!((&answers[0]["points"]["sixes"], &answers[0]), (&json!(18), &answers[3]));
    assert_eq!(answers[1], json!({"error": "The line is not a JSON object"}));
    assert_eq!(answers[2], json!({"error": "No die shows “7”"}));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command("advise --dice 11666").stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_simulation_depends_on_its_seed_alone() {
    let run = |more| json(&format!("simulate --level easy --games 200 --json {more}"));
    let first = run("--seed 1 --threads 1");
    assert!(first["games"] == 200 && first["sd"].as_f64().unwrap() > 10.0);
    assert_eq!(run("--seed 1 --threads 3"), first);
    assert_ne!(run("--seed 2"), first);
}

#[test]
fn a_review_adds_up_for_every_player() {
    let review = json("review tests/data/format-1/official.json --json");
    let players = review["players"].as_array().unwrap();
    assert_eq!((players.len(), &players[0]["name"]), (2, &json!("Ada")));
    for (player, score) in players.iter().zip([265.0, 159.0]) {
        let number = |key| player[key].as_f64().unwrap();
        assert_eq!(number("score"), score);
        assert!((number("expected") + number("luck") - number("lost") - score).abs() < 1e-6);
        assert!(
            (number("lost_by_mistakes") + number("spent_to_win") - number("lost")).abs() < 1e-6
        );
        let table = said("review tests/data/format-1/official.json");
        assert!(table.contains(&format!(" {:.2} ", number("lost_by_mistakes"))), "{table}");
    }
}
