//! All that the players see between turns.

use crate::rules::{Game, MAX_PLAYERS, Sheet};

/// The sheets of two or more players, and whose turn it is. It holds no seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoreboard {
    sheets: Vec<Sheet>,
    mover: usize,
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
        let is_in_turn = |(seat, sheet): (usize, &Sheet)| {
            sheet.open_boxes() + usize::from(seat < mover) == own.open_boxes()
        };
        if !sheets.iter().all(|sheet| sheet.rules() == own.rules()) {
            Err(ScoreboardError::MixedRules)
        } else if own.open_boxes() == 0 {
            Err(ScoreboardError::FullSheet)
        } else if !sheets.iter().enumerate().all(is_in_turn) {
            Err(ScoreboardError::OutOfTurn)
        } else {
            Ok(Self { sheets, mover })
        }
    }

    /// `None` for somebody who plays alone, and once the game is over.
    pub fn of(game: &Game) -> Option<Self> {
        let sheets = game.setup().seats().map(|seat| *game.sheet(seat));
        Self::new(sheets.collect(), game.seat().index()).ok()
    }

    /// How a game without real dice stood as each turn began. Empty for somebody who played alone.
    pub(crate) fn before_each_turn(game: &Game) -> Vec<Self> {
        use crate::rules::Played::{Roll, Score};

        let mut sheets = vec![Sheet::new(game.rules()); game.setup().players().len()];
        let boards = game.turns().map_while(|turn| {
            let board = Self::new(sheets.clone(), turn.seat.index()).ok()?;
            if let [.., Roll { dice, .. }, Score { category, .. }] = *turn.moves {
                sheets[board.mover].score(category, dice).ok()?;
            }
            Some(board)
        });
        boards.collect()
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
