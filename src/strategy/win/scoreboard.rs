//! All that the players see between turns.

use std::mem;

use crate::rules::{Attendance, Change, Game, MAX_PLAYERS, Played, Seat, Sheet, Step};

/// The sheets of two or more players, and whose turn it is. It holds no seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoreboard {
    sheets: Vec<Sheet>,
    mover: usize,
    /// The index of each sheet's seat. Those who have left have no sheet here.
    seats: Vec<usize>,
}

/// Why some sheets are no game in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScoreboardError {
    #[error("a game with opponents has 2 to {MAX_PLAYERS} sheets")]
    PlayerCount,
    #[error("the sheets have different rules")]
    MixedRules,
    /// Those before the mover must have filled one box more, and those after as many.
    #[error("the numbers of filled boxes do not fit the order of play")]
    OutOfTurn,
    #[error("every box is filled")]
    FullSheet,
}

impl Scoreboard {
    /// `sheets` are in the order of play, and `mover` is an index into them.
    pub fn new(sheets: Vec<Sheet>, mover: usize) -> Result<Self, ScoreboardError> {
        if !(2..=MAX_PLAYERS).contains(&sheets.len()) {
            return Err(ScoreboardError::PlayerCount);
        }
        let own = sheets.get(mover).ok_or(ScoreboardError::OutOfTurn)?;
        if !sheets.iter().all(|sheet| sheet.rules() == own.rules()) {
            Err(ScoreboardError::MixedRules)
        } else if own.open_boxes() == 0 {
            Err(ScoreboardError::FullSheet)
        } else if !are_in_step(&sheets, mover) {
            Err(ScoreboardError::OutOfTurn)
        } else {
            Ok(Self { seats: (0..sheets.len()).collect(), sheets, mover })
        }
    }

    /// `None` for somebody who plays alone, and once the game is over.
    pub fn of(game: &Game) -> Option<Self> {
        let remaining = game.remaining().map(|seat| (seat, *game.sheet(seat)));
        Self::among(remaining, game.seat()).filter(|_| !game.is_over())
    }

    fn among(players: impl Iterator<Item = (Seat, Sheet)>, mover: Seat) -> Option<Self> {
        let (seats, sheets): (Vec<_>, Vec<_>) =
            players.map(|(seat, sheet)| (seat.index(), sheet)).unzip();
        let mover = seats.iter().position(|seat| *seat == mover.index())?;
        (seats.len() > 1).then_some(Self { sheets, mover, seats })
    }

    /// How a game without real dice stood before each finished turn. `None` where its player was alone.
    pub(crate) fn before_each_turn(game: &Game) -> Vec<Option<Self>> {
        let seats = || game.setup().seats();
        let mut sheets: Vec<_> = seats().map(|seat| game.setup().empty_sheet(seat)).collect();
        let mut is_there: Vec<_> = seats().map(|seat| !game.record().has_come_late(seat)).collect();
        let mut last_roll = None;
        let mut rolls_used = vec![0; sheets.len()];
        let mut boards = Vec::new();
        for (mover, step) in game.record().steps() {
            match (step, last_roll) {
                (Step::Change(Change::Join), _) => is_there[mover.index()] = true,
                (Step::Change(Change::Attend(attendance)), _) => {
                    is_there[mover.index()] = attendance != Attendance::Left
                }
                (Step::Change(Change::HeadStart(points)), _) => {
                    sheets[mover.index()] = sheets[mover.index()].with_head_start(points);
                }
                (Step::Move(Played::Roll { dice, .. }), _) => {
                    last_roll = Some(dice);
                    rolls_used[mover.index()] += 1;
                }
                (Step::Move(Played::Score { category, .. }), Some(dice)) => {
                    let present = seats().filter(|seat| is_there[seat.index()]);
                    boards
                        .push(Self::among(present.map(|seat| (seat, sheets[seat.index()])), mover));
                    let sheet = &mut sheets[mover.index()];
                    let rolls_left = sheet.rolls() - mem::take(&mut rolls_used[mover.index()]);
                    sheet.end_turn(category, dice, rolls_left).expect("it has been played");
                }
                _ => {}
            }
        }
        boards
    }

    /// The index of each sheet's seat.
    pub fn seats(&self) -> &[usize] {
        &self.seats
    }

    /// Turns a share for each sheet into one for each of so many seats.
    pub fn by_seat(&self, shares: &[f64], seats: usize) -> Vec<Option<f64>> {
        let share = |seat| Some(shares[self.seats.iter().position(|own| *own == seat)?]);
        (0..seats).map(share).collect()
    }

    pub(crate) fn is_last_turn(&self) -> bool {
        self.sheets().iter().map(Sheet::open_boxes).sum::<usize>() == 1
    }

    pub(crate) fn best_opposing_total(&self) -> u16 {
        self.opponents().map(Sheet::total).max().unwrap_or_default()
    }

    pub fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    pub(crate) fn mover(&self) -> usize {
        self.mover
    }

    /// The sheet of the player whose turn it is.
    pub fn own(&self) -> &Sheet {
        &self.sheets[self.mover]
    }

    pub(crate) fn opponents(&self) -> impl Iterator<Item = &Sheet> {
        self.sheets[..self.mover].iter().chain(&self.sheets[self.mover + 1..])
    }
}

/// Whether the turns go round from here on.
fn are_in_step(sheets: &[Sheet], mover: usize) -> bool {
    let open_boxes = sheets[mover].open_boxes();
    sheets
        .iter()
        .enumerate()
        .all(|(seat, sheet)| sheet.open_boxes() + usize::from(seat < mover) == open_boxes)
}
