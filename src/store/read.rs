//! From a game file to a game, by replaying its moves.

use std::{path::Path, time::SystemTime};

use jiff::Timestamp;
use serde::Deserialize;

use super::{
    Daily, Hint, LoadError, SavedGame,
    format::{
        FIRST_VERSION, Field, GameFile, HintEntry, MoveEntry, PlayerEntry, RulesEntry, VERSION,
    },
    json,
};
use crate::rules::{DICE, DieSet, Entry, Game, Level, Played, Player, RuleSet, Setup};

impl SavedGame {
    /// Reads a game file.
    pub fn load(path: &Path) -> Result<Self, LoadError> {
        Self::from_bytes(&json::read_file(path)?)
    }

    /// Reads the content of a game file, and replays its moves.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        // What is no object has no entries, so the first of them is reported as missing.
        let file = GameFile::deserialize(&json::parse(bytes)?).unwrap_or_default();
        let version = convert("format", file.format, |version| (version > 0).then_some(version))?;
        if version > VERSION {
            return Err(LoadError::Newer(version));
        }
        let rules = rules(file.rules)?;
        let mut setup = convert("players", file.players, |players| setup(rules, players))?;
        // In the first version it is one more key to ignore.
        if file.real_dice.0 == Some(true) && version > FIRST_VERSION {
            setup = setup.with_real_dice().map_err(|_| LoadError::BadField("players"))?;
        }
        let mut game = Game::new(setup, convert("seed", file.seed, Some)?);
        replay(&mut game, convert("moves", file.moves, Some)?)?;
        let kept = convert("kept", file.kept, |kept| die_set(&kept))?;
        game.keep(kept).map_err(|_| LoadError::BadField("kept"))?;
        let daily = file.daily.0.and_then(|day| day.parse().ok()).map(|day| Daily {
            day,
            is_late: file.late.0 == Some(true),
            is_replay: file.replay.0 == Some(true),
        });
        Ok(Self {
            daily: daily.filter(|daily| daily.fits(&game)),
            started: convert("started", file.started, date)?,
            updated: convert("updated", file.updated, date)?,
            hints: convert("hints", file.hints, |hints| {
                hints.iter().map(|entry| hint(&game, entry)).collect()
            })?,
            chosen_dice: file.chosen_dice.0.unwrap_or_default(),
            game,
        })
    }
}

/// The field's value as `conversion` gives it, or an error that names the field's `key`.
fn convert<Stored, Converted>(
    key: &'static str,
    field: Field<Stored>,
    conversion: impl FnOnce(Stored) -> Option<Converted>,
) -> Result<Converted, LoadError> {
    field.0.and_then(conversion).ok_or(LoadError::BadField(key))
}

fn replay(game: &mut Game, moves: Vec<Field<MoveEntry>>) -> Result<(), LoadError> {
    for (number, Field(entry)) in (1..).zip(moves) {
        let played = entry.and_then(|entry| played(game.setup(), entry));
        let played = played.ok_or(LoadError::BadMove(number))?;
        let (kept, wanted) = played.parts();
        game.play_keeping(kept, wanted).map_err(|why| LoadError::Illegal(number, why))?;
        if game.record().last() != Some(&played) {
            return Err(LoadError::OtherDice(number));
        }
    }
    Ok(())
}

fn rules(field: Field<RulesEntry>) -> Result<&'static RuleSet, LoadError> {
    let found = match field.0 {
        Some(RulesEntry::Unchecked(house)) => Some(RuleSet::from_value(&house.into())?),
        Some(RulesEntry::BuiltIn(id)) => RuleSet::find(&id),
        _ => None,
    };
    found.ok_or(LoadError::BadField("rules"))
}

fn setup(rules: &'static RuleSet, entries: Vec<PlayerEntry>) -> Option<Setup> {
    let player = |entry: PlayerEntry| match entry.computer {
        Some(id) => Some(Player::computer(entry.name, Level::find(&id)?)),
        None => Some(Player::person(entry.name)),
    };
    Setup::new(rules, entries.into_iter().map(player).collect::<Option<_>>()?).ok()
}

fn played(setup: &Setup, entry: MoveEntry) -> Option<Played> {
    let (kept, real_dice) = (die_set(&entry.kept)?, setup.has_real_dice());
    match (entry.roll, entry.score) {
        (Some(dice), None) if real_dice => Some(Played::Entered(dice.parse().ok()?)),
        (Some(dice), None) => Some(Played::Roll { kept, dice: dice.parse().ok()? }),
        (None, Some(id)) => {
            let category = setup.rules().category(&id)?;
            let earns_bonus = entry.yahtzee_bonus.0.unwrap_or_default();
            Some(match entry.points.0.filter(|_| real_dice) {
                Some(points) => Played::Written(Entry { category, points, earns_bonus }),
                None => Played::Score { kept, category },
            })
        }
        _ => None,
    }
}

fn hint(game: &Game, entry: &HintEntry) -> Option<Hint> {
    let seat = game.setup().seats().nth(entry.player.checked_sub(1)?)?;
    Some(Hint { seat, round: index(entry.round, game.rules().rounds())? })
}

fn die_set(numbers: &[usize]) -> Option<DieSet> {
    numbers.iter().map(|number| index(*number, DICE)).collect()
}

/// Turns a number from 1 to `count` into an index from 0.
fn index(number: usize, count: usize) -> Option<usize> {
    number.checked_sub(1).filter(|index| *index < count)
}

fn date(text: String) -> Option<SystemTime> {
    text.parse::<Timestamp>().ok()?.try_into().ok()
}
