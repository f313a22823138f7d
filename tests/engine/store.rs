use std::{
    env, fs,
    path::{Path, PathBuf},
};

use fivefold::{
    rules::{Game, IllegalMove, Move, Player, RuleSet, Setup},
    store::{LoadError, SavedGame},
};
use rand::{RngExt, seq::IndexedRandom};

use crate::support::{any_move, new_game, play, seeded};

/// Such as `format-1/simple`.
fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/data/{name}.json"))
}

/// Each file with its rules, the rounds played, the players' totals, and the hints.
const FIXTURES: [(&str, &str, usize, &[u16], usize); 9] = [
    ("format-1/simple", "simple", 13, &[243, 128], 0),
    ("format-1/official", "official", 13, &[265, 159], 1),
    ("format-1/free-joker", "free-joker", 13, &[333], 0),
    ("format-1/yatzy", "yatzy", 6, &[101, 76, 75], 0),
    ("format-1/colors", "colors", 15, &[373, 305], 0),
    ("format-2/kniffel", "kniffel", 13, &[355, 268], 0),
    ("format-2/house-rules", "house", 13, &[390, 277], 0),
    ("format-2/real-dice", "official", 13, &[400, 268], 0),
    ("format-3/coming-and-going", "simple", 4, &[71, 59, 94, 77], 0),
];

fn read(text: &str) -> Result<SavedGame, LoadError> {
    SavedGame::from_bytes(text.as_bytes())
}

#[test]
fn files_of_every_format_open_whole() {
    for (name, rules, rounds, expected, hinted) in FIXTURES {
        let SavedGame { game, hints, .. } = SavedGame::load(&fixture(name)).unwrap();
        let totals: Vec<_> = game.setup().seats().map(|seat| game.sheet(seat).total()).collect();
        assert_eq!(
            (game.rules().id(), game.round(), &totals[..], hints.len()),
            (rules, rounds, expected, hinted)
        );
    }
}

#[test]
fn any_game_round_trips_at_any_moment() {
    for (seed, rules) in (0..10).zip(RuleSet::all().iter().cycle()) {
        let players =
            ["<b>\"\\\n%s", "ليلى", "🎲"].map(Player::person)[..=seed as usize % 3].to_vec();
        let mut saved =
            SavedGame::new(Game::new(Setup::new(rules, players).unwrap(), u64::MAX - seed));
        let mut random = seeded(seed);
        while !saved.game.is_over() {
            let (seat, wanted) = any_move(&saved.game, &mut random);
            if random.random_bool(0.02) {
                saved.note_hint(seat, saved.game.round());
            }
            if saved.game.play(seat, wanted).is_ok() {
                assert_eq!(read(&saved.to_json()).unwrap(), saved);
            }
        }
    }
}

#[test]
fn an_editor_s_habits_change_nothing() {
    let text = fs::read_to_string(fixture("format-1/official")).unwrap();
    let sorted: serde_json::Value = serde_json::from_str(&text).unwrap();
    let utf16: Vec<_> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [format!("\u{feff}{text}"), text.replace('\n', "\r\n"), format!("{sorted:#}")];
    for bytes in variants.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(SavedGame::from_bytes(&bytes).unwrap(), read(&text).unwrap());
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let mut game = new_game(RuleSet::standard(), 1, 1);
    play(&mut game, Move::Roll);
    let text = SavedGame::new(game).to_json();
    let edited = |old, new: &str| read(&text.replace(old, new)).unwrap_err();
    assert!(matches!(edited("\"format\": 2", "\"format\": 4"), LoadError::Newer(4)));
    assert!(matches!(edited("simple", "poker"), LoadError::BadField("rules")));
    assert!(matches!(edited("\"kept\": []", "\"kept\": [6]"), LoadError::BadField("kept")));
    assert!(matches!(edited("16226", "66666"), LoadError::OtherDice(1)));
    assert!(matches!(edited("16226", "16227"), LoadError::BadMove(1)));
    assert!(matches!(
        edited("\"roll\":\"16226\"", "\"score\":\"aces\""),
        LoadError::Illegal(1, IllegalMove::NotRolled)
    ));
    let as_a_list = edited(r#"{"name":"P1"}"#, r#"["easy","P1"],{"name":"P2"}"#);
    assert!(matches!(as_a_list, LoadError::BadField("players")));
    assert!(matches!(edited("\"rules\":", "rules:"), LoadError::NotJson(3)));
    assert!(matches!(edited("\"simple\"", &"[".repeat(100_000)), LoadError::TooDeep));
    assert!(matches!(edited("P1", &"x".repeat(1 << 20)), LoadError::TooLarge));
    assert!(matches!(SavedGame::load(&env::temp_dir()), Err(LoadError::NotAFile)));
}

#[test]
fn a_newer_format_is_named_whatever_else_has_changed() {
    let newer = r#"{"rules": {"base": "official"}, "moves": 3, "format": 4}"#;
    assert!(matches!(read(newer), Err(LoadError::Newer(4))));
    assert!(matches!(read("[2]"), Err(LoadError::BadField("format"))));
}

#[test]
fn a_name_in_another_encoding_is_refused_and_not_mangled() {
    let text = fs::read_to_string(fixture("format-1/official")).unwrap().replace("Ada", "Zoë");
    let latin_1: Vec<_> = text.chars().map(|character| character as u8).collect();
    assert!(matches!(SavedGame::from_bytes(&latin_1), Err(LoadError::NotJson(5))));
    let damaged_later_too = &latin_1[..latin_1.len() / 2];
    assert!(matches!(SavedGame::from_bytes(damaged_later_too), Err(LoadError::NotJson(5))));
    let utf16: Vec<_> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert!(matches!(SavedGame::from_bytes(&utf16[..101]), Err(LoadError::CutShort)));
    let cut_in_a_letter = &text.as_bytes()[..=text.find('ë').unwrap()];
    assert!(matches!(SavedGame::from_bytes(cut_in_a_letter), Err(LoadError::CutShort)));
}

#[test]
fn files_of_every_format_are_written_back_to_the_byte_as_the_current_one() {
    for (name, ..) in FIXTURES {
        let text = fs::read_to_string(fixture(name)).unwrap();
        assert_eq!(read(&text).unwrap().to_json(), text.replace("\"format\": 1", "\"format\": 2"));
    }
}

#[test]
fn a_cut_file_is_refused_and_a_mutated_one_is_whole_or_refused() {
    for name in ["format-1/official", "format-2/house-rules", "format-2/real-dice"] {
        cut_and_mutate(&fs::read(fixture(name)).unwrap());
    }
}

fn cut_and_mutate(bytes: &[u8]) {
    for length in 0..bytes.len() - 1 {
        assert!(
            matches!(SavedGame::from_bytes(&bytes[..length]), Err(LoadError::CutShort)),
            "{length}"
        );
    }
    let mut random = seeded(5);
    let mut loaded = 0;
    for round in 0..4000 {
        let mut mutated = bytes.to_vec();
        // Half of them hit the set-up and the dates.
        let at = random.random_range(0..if round % 2 == 0 { 300 } else { bytes.len() });
        match random.random_range(0..3) {
            0 => mutated[at] = random.random(),
            1 => drop(mutated.remove(at)),
            _ => mutated[at] = *b"0123456789-.e\"[]{},".choose(&mut random).unwrap(),
        }
        if let Ok(saved) = SavedGame::from_bytes(&mutated) {
            assert_eq!(read(&saved.to_json()).unwrap().game, saved.game);
            loaded += 1;
        }
    }
    assert!((1..2000).contains(&loaded));
}

#[test]
fn a_date_may_be_in_any_time_zone() {
    let text = fs::read_to_string(fixture("format-1/official")).unwrap();
    for date in ["2026-12-25T08:23:42.323+05:30", "2026-12-24 21:53:42.323-0500"] {
        let moved = text.replace("2026-12-25T02:53:42.323Z", date);
        assert_ne!(moved, text);
        assert_eq!(read(&moved).unwrap().to_json(), text.replace("\"format\": 1", "\"format\": 2"));
    }
}
