//! One stored game, kept small: there may be a hundred thousand.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
    sync::{Arc, OnceLock},
    time::SystemTime,
};

use super::identity::{Identity, identities};
use crate::{
    rules::{
        Daily, DiceSource, DieSet, Game, Mark, Played, Record, RecordedTurn, RuleSet, Seat, Series,
        Setup,
    },
    store::{Hint, SavedGame},
    strategy::Assessment,
};

/// A set-up, and who its players are. All games with that set-up share one.
#[derive(Debug)]
pub(super) struct Seating {
    pub(super) setup: Setup,
    pub(super) players: Vec<Identity>,
}

impl Seating {
    pub(super) fn new(setup: Setup) -> Arc<Self> {
        Arc::new(Self { players: identities(&setup), setup })
    }
}

/// How a game has gone for one player.
#[derive(Debug)]
pub(crate) struct SeatResult {
    pub seat: Seat,
    /// Without the head start, as high scores and averages count it.
    pub(crate) score: u16,
    pub(crate) head_start: u16,
    /// An unfinished one included.
    pub(crate) turns: u8,
    /// Turns that ended with all dice alike.
    pub(crate) yahtzees: u8,
    pub(crate) has_upper_bonus: bool,
    /// A game played alone is not won.
    pub(crate) has_won: bool,
    /// Such a sheet is no score, and neither wins nor loses.
    pub(crate) has_left: bool,
    pub marks: Box<[Mark]>,
    /// A review costs more than reading the file, so it is made once and on demand.
    pub(super) assessment: OnceLock<Box<Assessment>>,
}

impl SeatResult {
    /// What decided the game.
    pub(crate) fn total(&self) -> u16 {
        self.score + self.head_start
    }

    fn of(game: &Game, seat: Seat) -> Self {
        let own_turns = || game.turns().filter(|turn| turn.seat == seat);

        Self {
            seat,
            score: game.sheet(seat).earned(),
            head_start: game.sheet(seat).head_start(),
            turns: own_turns().count() as u8,
            yahtzees: own_turns().filter(|turn| turn.has_all_alike()).count() as u8,
            has_upper_bonus: game.sheet(seat).upper_bonus() > 0,
            has_won: game.has_opponents() && game.has_won(seat),
            has_left: game.has_left(seat),
            marks: game.marks(seat).into(),
            assessment: OnceLock::new(),
        }
    }
}

/// What a game's file holds, without the sheets, which replaying its moves gives back.
#[derive(Debug)]
pub(super) struct FileContent {
    /// Under the names in the file.
    pub(super) seating: Arc<Seating>,
    seed: u64,
    record: Record,
    /// Of the seats that keep any dice.
    kept: Box<[(Seat, DieSet)]>,
    series: Option<Box<Series>>,
    /// A hash of the rules and of those who began it, which all copies of a game share.
    pub(super) founders: u64,
    started: SystemTime,
    updated: SystemTime,
    hints: Box<[Hint]>,
    is_over: bool,
    results: Box<[SeatResult]>,
}

impl FileContent {
    /// `seating` is that of the game's set-up.
    pub(super) fn new(saved: &SavedGame, seating: Arc<Seating>) -> Self {
        let game = &saved.game;
        Self {
            seating,
            seed: game.seed(),
            record: game.record().clone(),
            kept: game.kept_by_seat().filter(|(_, kept)| *kept != DieSet::NONE).collect(),
            series: (!game.series.is_empty()).then(|| Box::new(game.series.clone())),
            founders: founders(game),
            started: saved.started,
            updated: saved.updated,
            hints: saved.hints.as_slice().into(),
            is_over: game.is_over(),
            results: game.setup().seats().map(|seat| SeatResult::of(game, seat)).collect(),
        }
    }

    fn replay(&self, setup: Setup) -> SavedGame {
        let mut game = Game::replay(setup, self.seed, self.record.steps())
            .expect("it was replayed when it was read");
        game.restore_all_kept(self.kept.iter().copied()).expect("they were kept when it was read");
        game.series = self.series.as_deref().cloned().unwrap_or_default();
        SavedGame { game, started: self.started, updated: self.updated, hints: self.hints.to_vec() }
    }
}

fn founders(game: &Game) -> u64 {
    let setup = game.setup();
    let mut hasher = DefaultHasher::new();
    (setup.rules(), setup.dice_source()).hash(&mut hasher);
    for seat in setup.seats().filter(|seat| !game.record().has_come_late(*seat)) {
        (setup.player(seat).name(), setup.player(seat).level()).hash(&mut hasher);
    }
    hasher.finish()
}

/// How a game stands among the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Original,
    /// A daily game whose player had seen its dice before. It sets no record.
    Replay,
    /// Another copy of this game has gone a different way, and counts in its place.
    Copy,
}

/// A game under its players' names of today. Cheap to clone.
#[derive(Clone, Debug)]
pub struct PastGame {
    pub path: Arc<Path>,
    pub(super) content: Arc<FileContent>,
    pub(super) seating: Arc<Seating>,
    pub standing: Standing,
}

impl PartialEq for PastGame {
    fn eq(&self, other: &Self) -> bool {
        let has_same_names =
            Arc::ptr_eq(&self.seating, &other.seating) || self.setup() == other.setup();
        Arc::ptr_eq(&self.content, &other.content)
            && self.standing == other.standing
            && has_same_names
    }
}

impl PastGame {
    /// The whole game, as it is shown.
    pub fn saved(&self) -> SavedGame {
        let dice_source = self.daily().map_or(self.setup().dice_source(), DiceSource::Daily);
        self.content
            .replay(self.setup().clone().with_dice(dice_source).expect("it has been played"))
    }

    pub fn as_in_file(&self) -> SavedGame {
        self.content.replay(self.content.seating.setup.clone())
    }

    pub fn setup(&self) -> &Setup {
        &self.seating.setup
    }

    pub fn rules(&self) -> &RuleSet {
        self.setup().rules()
    }

    /// By seat.
    pub fn players(&self) -> &[Identity] {
        &self.seating.players
    }

    /// By seat.
    pub(crate) fn results(&self) -> impl Iterator<Item = (&Identity, &SeatResult)> {
        self.players().iter().zip(&self.content.results)
    }

    /// The same without those who have left.
    pub(crate) fn final_results(&self) -> impl Iterator<Item = (&Identity, &SeatResult)> {
        self.results().filter(|(_, result)| !result.has_left)
    }

    /// `None` unless they have played, and stayed.
    pub(crate) fn result_of(&self, player: &Identity) -> Option<&SeatResult> {
        self.final_results().find(|(seated, _)| *seated == player).map(|(_, result)| result)
    }

    pub fn seed(&self) -> u64 {
        self.content.seed
    }

    pub fn started(&self) -> SystemTime {
        self.content.started
    }

    pub fn updated(&self) -> SystemTime {
        self.content.updated
    }

    pub fn is_over(&self) -> bool {
        self.content.is_over
    }

    pub(crate) fn is_finished_under(&self, rules: &RuleSet) -> bool {
        self.is_over() && self.rules().is_ranked_with(rules)
    }

    pub fn daily(&self) -> Option<Daily> {
        let daily = self.setup().daily()?;
        Some(Daily { is_replay: daily.is_replay || self.standing == Standing::Replay, ..daily })
    }

    pub fn has_chosen_dice(&self) -> bool {
        self.setup().dice_source() == DiceSource::Chosen
    }

    /// False if its players may have known the dice, or if another copy counts.
    pub fn sets_records(&self) -> bool {
        self.standing == Standing::Original && !self.has_chosen_dice()
    }

    pub(crate) fn had_hints(&self, seat: Seat) -> bool {
        self.content.hints.iter().any(|hint| hint.seat == seat)
    }

    pub(super) fn record(&self) -> &[Played] {
        self.content.record.moves()
    }

    pub(super) fn turns(&self) -> impl Iterator<Item = RecordedTurn<'_>> {
        self.content.record.turns()
    }
}
