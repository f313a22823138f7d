//! The JSON of a game file, as `docs/file-format.md` describes it.

use std::{borrow::Cow, time::SystemTime};

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{Hint, LoadError, SavedGame};
use crate::rules::{DICE, DieSet, Game, Level, Move, Played, Player, RuleSet, Setup};

const VERSION: u64 = 1;

/// A key to a line and a move to a line, so that a person can read it.
pub(super) fn write(saved: &SavedGame) -> String {
    let game = &saved.game;
    let date = |time| json!(format!("{:.3}", timestamp(time))).to_string();
    let players = game.setup().players().iter().map(|player| match player.level() {
        Some(level) => json!({"name": player.name(), "computer": level.id()}),
        None => json!({"name": player.name()}),
    });
    let moves = game.record().iter().map(|played| match *played {
        Played::Roll { kept, dice } => json!({"kept": places(kept), "roll": dice.to_string()}),
        Played::Score { kept, category } => json!({"kept": places(kept), "score": category.id()}),
    });
    let hints = saved
        .hints
        .iter()
        .map(|hint| json!({"player": hint.seat.index() + 1, "round": hint.round + 1}));
    let fields = [
        ("format", VERSION.to_string()),
        ("rules", json!(game.rules().id()).to_string()),
        ("players", lines(players)),
        ("seed", game.seed().to_string()),
        ("started", date(saved.started)),
        ("updated", date(saved.updated)),
        ("moves", lines(moves)),
        ("kept", places(game.kept()).to_string()),
        ("hints", lines(hints)),
    ];
    format!("{{\n{}\n}}\n", fields.map(|(key, value)| format!("  \"{key}\": {value}")).join(",\n"))
}

fn lines(items: impl Iterator<Item = Value>) -> String {
    let items: Vec<_> = items.map(|item| format!("\n    {item}")).collect();
    if items.is_empty() { "[]".to_owned() } else { format!("[{}\n  ]", items.join(",")) }
}

fn places(kept: DieSet) -> Value {
    kept.places().map(|place| place + 1).collect()
}

pub(super) fn read(bytes: &[u8]) -> Result<SavedGame, LoadError> {
    let file = parse(bytes)?;
    let version = field(&file, "format", |format| format.as_u64().filter(|version| *version > 0))?;
    if version > VERSION {
        return Err(LoadError::Newer(version));
    }
    let rules = field(&file, "rules", |id| RuleSet::find(id.as_str()?))?;
    let setup = field(&file, "players", |players| Setup::new(rules, each(players, player)?).ok())?;
    let mut game = Game::new(setup, field(&file, "seed", Value::as_u64)?);
    for (number, entry) in (1..).zip(field(&file, "moves", Value::as_array)?) {
        let played = played(rules, entry).ok_or(LoadError::BadMove(number))?;
        let (kept, wanted): (DieSet, Move) = played.parts();
        game.play_keeping(kept, wanted).map_err(|why| LoadError::Illegal(number, why))?;
        if game.record().last() != Some(&played) {
            return Err(LoadError::OtherDice(number));
        }
    }
    field(&file, "kept", |kept| game.keep(die_set(kept)?).ok())?;
    Ok(SavedGame {
        started: field(&file, "started", date)?,
        updated: field(&file, "updated", date)?,
        hints: field(&file, "hints", |hints| each(hints, |entry| hint(&game, entry)))?,
        game,
    })
}

fn parse(bytes: &[u8]) -> Result<Value, LoadError> {
    serde_json::from_slice(&as_utf8(bytes)).map_err(|error| {
        if error.is_eof() {
            LoadError::CutShort
        } else if error.to_string().starts_with("recursion limit") {
            LoadError::TooDeep
        } else {
            LoadError::NotJson(error.line())
        }
    })
}

/// Editors add byte-order marks, and some save as UTF-16.
fn as_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    let (text, unit): (_, fn([u8; 2]) -> u16) = match bytes {
        [0xff, 0xfe, text @ ..] => (text, u16::from_le_bytes),
        [0xfe, 0xff, text @ ..] => (text, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, text @ ..] | text => return text.into(),
    };
    let units: Vec<_> = text.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16(&units).map_or(bytes.into(), |text| text.into_bytes().into())
}

fn field<'a, Content>(
    file: &'a Value,
    key: &'static str,
    read: impl FnOnce(&'a Value) -> Option<Content>,
) -> Result<Content, LoadError> {
    read(&file[key]).ok_or(LoadError::BadField(key))
}

fn each<Item>(list: &Value, read: impl Fn(&Value) -> Option<Item>) -> Option<Vec<Item>> {
    list.as_array()?.iter().map(read).collect()
}

/// A number from 1 to `most`, counted from 0.
fn index(number: &Value, most: usize) -> Option<usize> {
    usize::try_from(number.as_u64()?).ok()?.checked_sub(1).filter(|index| *index < most)
}

fn die_set(places: &Value) -> Option<DieSet> {
    places.as_array()?.iter().map(|place| index(place, DICE)).collect()
}

fn date(text: &Value) -> Option<SystemTime> {
    text.as_str()?.parse::<Timestamp>().ok()?.try_into().ok()
}

/// Whatever the clock says, the file gets a date that can be read again.
pub(super) fn timestamp(time: SystemTime) -> Timestamp {
    Timestamp::try_from(time).unwrap_or_default()
}

fn player(entry: &Value) -> Option<Player> {
    let level = match entry.get("computer") {
        Some(id) => Some(Level::find(id.as_str()?)?),
        None => None,
    };
    Some(Player::new(entry["name"].as_str()?, level))
}

fn played(rules: &RuleSet, entry: &Value) -> Option<Played> {
    let kept = die_set(&entry["kept"])?;
    match (entry.get("roll"), entry.get("score")) {
        (Some(dice), None) => Some(Played::Roll { kept, dice: dice.as_str()?.parse().ok()? }),
        (None, Some(id)) => Some(Played::Score { kept, category: rules.category(id.as_str()?)? }),
        _ => None,
    }
}

fn hint(game: &Game, entry: &Value) -> Option<Hint> {
    let seat = game.setup().seats().nth(index(&entry["player"], usize::MAX)?)?;
    Some(Hint { seat, round: index(&entry["round"], game.rules().rounds())? })
}
