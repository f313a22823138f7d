//! Reads and writes the game file. `docs/file-format.md` describes it.
//!
//! Dice, players and rounds are counted from 1 here, and from 0 everywhere else. Each type has
//! a field for unknown keys, without which serde would also take a list for it.

use std::{
    path::Path,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use jiff::Timestamp;
use serde::{Deserialize, Deserializer, Serialize, de::IgnoredAny};
use serde_json::{Map, Value};

use super::{LoadError, json, rules_file::RulesFile};
use crate::rules::{
    Attendance, Change, Daily, Dice, DiceSource, DieSet, Entry, Game, Level, Look, MAX_HEAD_START,
    Mark, Played, Player, RuleSet, Rules, Seat, Series, Setup, Step,
};

/// Everything that a game file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub game: Game,
    pub started: SystemTime,
    pub updated: SystemTime,
    /// The turns with a hint. Undo does not take these back.
    pub hints: Vec<Hint>,
}

/// A turn in which a player saw a hint, a remark of the coach's, or its review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub seat: Seat,
    /// The round, counted from 0.
    pub round: usize,
}

impl SavedGame {
    /// A game that starts now, without hints.
    pub fn new(game: Game) -> Self {
        let started = now();
        Self { game, started, updated: started, hints: Vec::new() }
    }

    /// Replaces the game with its later state, dated now.
    pub fn update(&mut self, game: Game) {
        // A latecomer who has gone again takes their hints along.
        self.hints.retain(|hint| game.setup().has_seat(hint.seat));
        self.game = game;
        self.updated = now();
    }

    /// Records a hint for the player in `seat`, at most once a round.
    pub fn note_hint(&mut self, seat: Seat, round: usize) {
        if !self.hints.contains(&Hint { seat, round }) {
            self.hints.push(Hint { seat, round });
        }
    }
}

/// In whole milliseconds, as the file has it.
fn now() -> SystemTime {
    UNIX_EPOCH + Duration::from_millis(UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64)
}

/// Has no real dice.
const FIRST_VERSION: u64 = 1;
/// Its moves go round the table in order.
const IN_ORDER_VERSION: u64 = 2;
/// Each move names its player. Players come and go, and may have a head start.
const VERSION: u64 = 3;

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct GameFile {
    format: Field<u64>,
    #[serde(serialize_with = "json::one_line")]
    rules: Field<RulesEntry>,
    #[serde(serialize_with = "json::line_each")]
    players: Field<Vec<PlayerEntry>>,
    #[serde(skip_serializing_if = "Field::is_missing")]
    real_dice: Field<bool>,
    seed: Field<u64>,
    #[serde(skip_serializing_if = "Field::is_missing")]
    chosen_dice: Field<bool>,
    #[serde(skip_serializing_if = "Field::is_missing")]
    daily: Field<String>,
    #[serde(skip_serializing_if = "Field::is_missing")]
    late: Field<bool>,
    #[serde(skip_serializing_if = "Field::is_missing")]
    replay: Field<bool>,
    started: Field<String>,
    updated: Field<String>,
    #[serde(serialize_with = "json::line_each")]
    moves: Field<Vec<Field<MoveEntry>>>,
    #[serde(serialize_with = "json::one_line")]
    kept: Field<Vec<usize>>,
    #[serde(skip_serializing_if = "Field::is_missing", serialize_with = "json::line_each")]
    waiting: Field<Vec<WaitingEntry>>,
    #[serde(skip_serializing_if = "Field::is_missing", serialize_with = "json::one_line")]
    series: Field<SeriesEntry>,
    #[serde(serialize_with = "json::line_each")]
    hints: Field<Vec<HintEntry>>,
    #[serde(flatten, skip_serializing)]
    _unknown_keys: IgnoredAny,
}

#[derive(Deserialize, Serialize)]
#[serde(untagged)]
enum RulesEntry {
    BuiltIn(String),
    /// House rules as they are written.
    #[serde(skip_deserializing)]
    House(RulesFile),
    /// House rules as they are read, not checked yet.
    Unchecked(Map<String, Value>),
}

#[derive(Deserialize, Serialize)]
struct PlayerEntry {
    /// The id of a level; a person has none.
    #[serde(default, deserialize_with = "not_null", skip_serializing_if = "Option::is_none")]
    computer: Option<String>,
    name: String,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    color: Field<usize>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    face: Field<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    head_start: Option<u16>,
    #[serde(flatten, skip_serializing)]
    _unknown_keys: IgnoredAny,
}

/// Has one of `roll`, `score` and `change`.
#[derive(Default, Deserialize, Serialize)]
struct MoveEntry {
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    player: Field<usize>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    change: Field<String>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    kept: Field<Vec<usize>>,
    #[serde(default, deserialize_with = "not_null", skip_serializing_if = "Option::is_none")]
    roll: Option<String>,
    #[serde(default, deserialize_with = "not_null", skip_serializing_if = "Option::is_none")]
    score: Option<String>,
    /// Of a box that was filled without dice, or of a head start.
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    points: Field<u16>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    yahtzee_bonus: Field<bool>,
    #[serde(flatten, skip_serializing)]
    _unknown_keys: IgnoredAny,
}

/// The kept dice of a turn that has been interrupted.
#[derive(Deserialize, Serialize)]
struct WaitingEntry {
    player: usize,
    kept: Vec<usize>,
}

#[derive(Deserialize, Serialize)]
struct SeriesEntry {
    games: u32,
    wins: Vec<u32>,
    scores: Vec<u16>,
    places: Vec<usize>,
}

#[derive(Deserialize, Serialize)]
struct HintEntry {
    player: usize,
    round: usize,
    #[serde(flatten, skip_serializing)]
    _unknown_keys: IgnoredAny,
}

/// A value that is `None` if it is missing or of the wrong type.
///
/// Reading goes on past it, so that the reader can name the entry, and can first see whether the
/// file is merely of a newer format.
#[derive(Serialize)]
struct Field<T>(Option<T>);

impl<T> Field<T> {
    fn is_missing(&self) -> bool {
        self.0.is_none()
    }
}

impl Field<bool> {
    /// A switch that is off is left out.
    fn only_if(is_on: bool) -> Self {
        Self(is_on.then_some(true))
    }

    fn is_true(&self) -> bool {
        self.0 == Some(true)
    }
}

impl<T> Default for Field<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> From<T> for Field<T> {
    fn from(value: T) -> Self {
        Self(Some(value))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Field<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(T::deserialize(deserializer).ok()))
    }
}

fn not_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    String::deserialize(deserializer).map(Some)
}

impl SavedGame {
    pub fn load(path: &Path) -> Result<Self, LoadError> {
        Self::from_bytes(&json::read_file(path)?)
    }

    /// Reads the content of a game file, and replays its moves. An error names the first fault.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        // What is no object has no entries, so the first of them is reported as missing.
        let file = GameFile::deserialize(&json::parse(bytes)?).unwrap_or_default();
        let version = convert("format", file.format, |version| (version > 0).then_some(version))?;
        if version > VERSION {
            return Err(LoadError::Newer(version));
        }
        let rules = rules(file.rules)?;
        let setup = convert("players", file.players, |players| setup(&rules, players))?;
        let seed = convert("seed", file.seed, Some)?;
        let daily = file.daily.0.and_then(|day| day.parse().ok()).map(|day| Daily {
            day,
            is_late: file.late.is_true(),
            is_replay: file.replay.is_true(),
        });
        let dice_source = match daily {
            // In the first version it is one more key to ignore.
            _ if file.real_dice.is_true() && version > FIRST_VERSION => DiceSource::Real,
            Some(daily) if setup.fits_daily(daily, seed) => DiceSource::Daily(daily),
            _ if file.chosen_dice.is_true() => DiceSource::Chosen,
            _ => DiceSource::Random,
        };
        let setup = setup.with_dice(dice_source).map_err(|_| LoadError::BadField("players"))?;
        let mut game = Game::new(setup, seed);
        replay(&mut game, convert("moves", file.moves, Some)?, version)?;
        let kept = convert("kept", file.kept, |kept| die_set(game.rules(), &kept))?;
        game.keep(kept).map_err(|_| LoadError::BadField("kept"))?;
        for entry in file.waiting.0.unwrap_or_default() {
            let kept = seat(&game, entry.player).zip(die_set(game.rules(), &entry.kept));
            let kept = kept.ok_or(LoadError::BadField("waiting"))?;
            game.restore_all_kept([kept]).map_err(|_| LoadError::BadField("waiting"))?;
        }
        if let Some(SeriesEntry { games, wins, scores, places }) = file.series.0 {
            let places = places.into_iter().filter_map(|number| seat(&game, number)).collect();
            game.series = Series { games, wins, scores, places };
        }
        Ok(Self {
            started: convert("started", file.started, date)?,
            updated: convert("updated", file.updated, date)?,
            hints: convert("hints", file.hints, |hints| {
                hints.iter().map(|entry| hint(&game, entry)).collect()
            })?,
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

fn replay(game: &mut Game, moves: Vec<Field<MoveEntry>>, version: u64) -> Result<(), LoadError> {
    for (number, Field(entry)) in (1..).zip(moves) {
        let step = entry.and_then(|entry| step(game, entry, version));
        let (seat, step) = step.ok_or(LoadError::BadMove(number))?;
        game.replay_step(seat, step).map_err(|why| LoadError::Illegal(number, why))?;
        if let Step::Move(Played::Roll { dice, .. }) = step
            && game.dice_of(seat) != Some(dice)
        {
            return Err(LoadError::OtherDice(number));
        }
    }
    Ok(())
}

fn step(game: &Game, entry: MoveEntry, version: u64) -> Option<(Seat, Step)> {
    if version < VERSION {
        return Some((game.seat(), Step::Move(played(game.setup(), entry)?)));
    }
    let seat = seat(game, entry.player.0?)?;
    match &entry.change.0 {
        Some(id) => Some((seat, Step::Change(find_change(id, entry.points.0)?))),
        None => Some((seat, Step::Move(played(game.setup(), entry)?))),
    }
}

fn rules(field: Field<RulesEntry>) -> Result<RuleSet, LoadError> {
    let found = match field.0 {
        Some(RulesEntry::Unchecked(house)) => Some(RuleSet::from_value(&house.into())?),
        Some(RulesEntry::BuiltIn(id)) => RuleSet::find(&id).cloned(),
        _ => None,
    };
    found.ok_or(LoadError::BadField("rules"))
}

fn setup(rules: &RuleSet, entries: Vec<PlayerEntry>) -> Option<Setup> {
    let player = |entry: PlayerEntry| {
        let mut player = match entry.computer {
            Some(id) => Player::computer(entry.name, Level::find(&id)?),
            None => Player::person(entry.name),
        };
        let color = entry.color.0.and_then(|number| number.checked_sub(1));
        player.look = Look::read(color, &entry.face.0.unwrap_or_default());
        player.head_start = entry.head_start.unwrap_or_default();
        (player.head_start <= MAX_HEAD_START).then_some(player)
    };
    Setup::new(rules, entries.into_iter().map(player).collect::<Option<_>>()?).ok()
}

fn played(setup: &Setup, entry: MoveEntry) -> Option<Played> {
    let kept = die_set(setup.rules(), &entry.kept.0?)?;
    let real_dice = setup.has_real_dice();
    let read = |dice: String| Dice::parse(&dice, setup.rules().dice_count()).ok();
    match (entry.roll, entry.score) {
        (Some(dice), None) if real_dice => Some(Played::Entered(read(dice)?)),
        (Some(dice), None) => Some(Played::Roll { kept, dice: read(dice)? }),
        (None, Some(id)) => {
            let category = setup.rules().category(&id)?;
            let earns_bonus = entry.yahtzee_bonus.is_true();
            Some(match entry.points.0.filter(|_| real_dice) {
                Some(points) => Played::Written(Entry { category, points, earns_bonus }),
                None => Played::Score { kept, category },
            })
        }
        _ => None,
    }
}

fn hint(game: &Game, entry: &HintEntry) -> Option<Hint> {
    let seat = seat(game, entry.player)?;
    Some(Hint { seat, round: index(entry.round, game.rules().rounds())? })
}

fn seat(game: &Game, number: usize) -> Option<Seat> {
    game.setup().seats().nth(number.checked_sub(1)?)
}

fn die_set(rules: &Rules, numbers: &[usize]) -> Option<DieSet> {
    numbers.iter().map(|number| index(*number, rules.dice_count())).collect()
}

/// Turns a number from 1 to `count` into an index from 0.
fn index(number: usize, count: usize) -> Option<usize> {
    number.checked_sub(1).filter(|index| *index < count)
}

fn date(text: String) -> Option<SystemTime> {
    text.parse::<Timestamp>().ok()?.try_into().ok()
}

impl SavedGame {
    /// The content of the game's file, which [`SavedGame::from_bytes`] reads.
    pub fn to_json(&self) -> String {
        let game = &self.game;
        let daily = game.setup().daily();
        // A reader of the older version would overlook a head start, and name the wrong winner.
        let is_plain = game.has_gone_round_in_order() && !game.setup().has_head_start();
        let step = |(seat, step): (Seat, Step)| {
            let player = Field((!is_plain).then_some(seat.index() + 1));
            MoveEntry { player, ..step_entry(step) }.into()
        };
        let waiting = game
            .kept_by_seat()
            .filter(|(seat, kept)| *seat != game.seat() && *kept != DieSet::NONE);
        let waiting: Vec<_> = waiting
            .map(|(seat, kept)| WaitingEntry { player: seat.index() + 1, kept: die_numbers(kept) })
            .collect();
        let Series { games, wins, scores, places } = game.series.clone();
        let places = places.iter().map(|seat| seat.index() + 1).collect();
        json::to_string(&GameFile {
            format: if is_plain { IN_ORDER_VERSION } else { VERSION }.into(),
            rules: rules_entry(game.rules()).into(),
            players: list(game.setup().players(), player_entry),
            real_dice: Field::only_if(game.setup().has_real_dice()),
            seed: game.seed().into(),
            chosen_dice: Field::only_if(game.setup().dice_source() == DiceSource::Chosen),
            daily: Field(daily.map(|daily| daily.day.to_string())),
            late: Field::only_if(daily.is_some_and(|daily| daily.is_late)),
            replay: Field::only_if(daily.is_some_and(|daily| daily.is_replay)),
            started: date_entry(self.started).into(),
            updated: date_entry(self.updated).into(),
            moves: game.record().steps().map(step).collect::<Vec<_>>().into(),
            kept: die_numbers(game.kept()).into(),
            waiting: Field((!waiting.is_empty()).then_some(waiting)),
            series: Field((games > 0).then_some(SeriesEntry { games, wins, scores, places })),
            hints: list(&self.hints, hint_entry),
            _unknown_keys: IgnoredAny,
        })
    }
}

fn list<Item, Entry>(items: &[Item], entry: impl Fn(&Item) -> Entry) -> Field<Vec<Entry>> {
    items.iter().map(entry).collect::<Vec<_>>().into()
}

fn rules_entry(rules: &RuleSet) -> RulesEntry {
    if rules.is_house() {
        RulesEntry::House(RulesFile::of(rules))
    } else {
        RulesEntry::BuiltIn(rules.id().to_owned())
    }
}

fn player_entry(player: &Player) -> PlayerEntry {
    let computer = player.level().map(|level| level.id().to_owned());
    PlayerEntry {
        computer,
        name: player.name().to_owned(),
        color: Field(player.look.color.map(|color| usize::from(color) + 1)),
        face: Field(player.look.face.map(String::from)),
        head_start: Some(player.head_start).filter(|points| *points > 0),
        _unknown_keys: IgnoredAny,
    }
}

fn step_entry(step: Step) -> MoveEntry {
    match step {
        Step::Move(played) => move_entry(played),
        Step::Change(change) => {
            let points = if let Change::HeadStart(points) = change { Some(points) } else { None };
            MoveEntry {
                change: change_id(change).into(),
                points: Field(points),
                ..MoveEntry::default()
            }
        }
    }
}

fn change_id(change: Change) -> String {
    match change {
        Change::Join => "joins".into(),
        Change::HeadStart(_) => "head-start".into(),
        Change::Attend(Attendance::Left) => "leaves".into(),
        Change::Attend(Attendance::Present) => "returns".into(),
        Change::Attend(Attendance::StandIn(level)) => format!("stand-in-{}", level.id()),
        Change::Mark(Mark::Helped) => "helped".into(),
        Change::Mark(Mark::Retaken) => "retaken".into(),
    }
}

fn find_change(id: &str, points: Option<u16>) -> Option<Change> {
    let stand_ins = Level::ALL.iter().copied().map(Attendance::StandIn);
    let attendances = stand_ins.chain([Attendance::Left, Attendance::Present]).map(Change::Attend);
    let marks = [Mark::Helped, Mark::Retaken].map(Change::Mark);
    let others = [Change::Join].into_iter().chain(points.map(Change::HeadStart));
    attendances.chain(marks).chain(others).find(|change| change_id(*change) == id)
}

fn move_entry(played: Played) -> MoveEntry {
    let (dice, entry) = match played {
        Played::Roll { dice, .. } | Played::Entered(dice) => (Some(dice), None),
        Played::Written(entry) => (None, Some(entry)),
        Played::Score { .. } => (None, None),
    };
    MoveEntry {
        kept: die_numbers(played.parts().0).into(),
        roll: dice.map(|dice| dice.to_string()),
        score: played.category().map(|category| category.id().to_owned()),
        points: Field(entry.map(|entry| entry.points)),
        yahtzee_bonus: Field::only_if(entry.is_some_and(|entry| entry.earns_bonus)),
        ..MoveEntry::default()
    }
}

fn hint_entry(hint: &Hint) -> HintEntry {
    HintEntry { player: hint.seat.index() + 1, round: hint.round + 1, _unknown_keys: IgnoredAny }
}

fn die_numbers(dice: DieSet) -> Vec<usize> {
    dice.places().map(|place| place + 1).collect()
}

fn date_entry(time: SystemTime) -> String {
    format!("{:.3}", json::timestamp(time))
}
