//! The one checked move function, and joining.

use super::state::{Game, SeatState};
use crate::rules::{
    Attendance, Change, DieSet, IllegalMove, MAX_HEAD_START, Mark, Move, Player, Seat, Setup,
    SetupError,
};

impl Game {
    /// Whether `seat` may make this move now. Every enabled control derives from this.
    pub fn check(&self, seat: Seat, wanted: Move) -> Result<(), IllegalMove> {
        if !self.setup.has_seat(seat) {
            return Err(IllegalMove::NotYourTurn);
        }
        self.check_kind_of_dice(wanted)?;
        match wanted {
            Move::TakeBack => self.check_take_back(seat),
            Move::Undo => self.seat_to_undo(seat).map(drop).ok_or_else(|| self.why_no_undo()),
            Move::Correct(correction) => self.preview(seat, &correction).map(drop),
            Move::HeadStart(points) if !self.is_over() => self.check_head_start(seat, points),
            // Whoever has left may come back even after the others have finished.
            Move::Attend(wanted) if self.has_left(seat) || !self.is_over() => {
                self.check_attendance(seat, wanted)
            }
            _ if self.is_over() => Err(IllegalMove::GameOver),
            _ if seat != self.seat() => Err(IllegalMove::NotYourTurn),
            _ => self.check_in_turn(seat, wanted),
        }
    }

    fn check_head_start(&self, seat: Seat, points: u16) -> Result<(), IllegalMove> {
        let is_allowed = self.has_opponents() && !self.has_left(seat) && points <= MAX_HEAD_START;
        if is_allowed { Ok(()) } else { Err(IllegalMove::FixedPlayers) }
    }

    /// Makes a move. If [`Game::check`] refuses it, the game is unchanged.
    pub fn play(&mut self, seat: Seat, wanted: Move) -> Result<(), IllegalMove> {
        self.check(seat, wanted)?;
        match wanted {
            Move::TakeBack => *self = self.taken_back(seat)?,
            Move::Undo => *self = self.taken_back(self.seat_to_undo(seat).unwrap_or(seat))?,
            Move::UndoRoll => *self = self.without_last_roll(seat)?,
            Move::Correct(correction) => *self = self.corrected(seat, &correction)?,
            Move::HeadStart(points) => self.change(seat, Change::HeadStart(points)),
            Move::Attend(attendance) => {
                if attendance == Attendance::Left
                    && let Some(game) = self.without_latecomer(seat)
                {
                    *self = game;
                } else {
                    self.change(seat, Change::Attend(attendance));
                }
            }
            _ => {
                // A first roll is no choice.
                let is_choice = self.dice().is_some() && !matches!(wanted, Move::Keep(_));
                if is_choice && matches!(self.attendance(seat), Attendance::StandIn(_)) {
                    self.mark(seat, Mark::Helped);
                }
                self.play_in_turn(seat, wanted)?;
            }
        }
        Ok(())
    }

    /// Whether `player` may take a new seat, the last. Gives the set-up that they would make.
    pub fn check_join(&self, player: Player) -> Result<Setup, SetupError> {
        if self.is_over() || self.setup.daily().is_some() {
            return Err(SetupError::Closed);
        }
        self.setup.with_players([self.setup.players(), &[player]].concat())
    }

    /// Seats a latecomer. If [`Game::check_join`] refuses them, the game is unchanged.
    pub fn join(&mut self, player: Player) -> Result<Seat, SetupError> {
        self.setup = self.check_join(player)?;
        let seat = self.last_seat();
        self.seats.push(SeatState::new(self.setup.empty_sheet(seat)));
        self.change(seat, Change::Join);
        Ok(seat)
    }

    /// Keeps exactly `kept`, and then makes the move, for whoever's turn it is.
    pub fn play_keeping(&mut self, kept: DieSet, wanted: Move) -> Result<(), IllegalMove> {
        self.keep(kept)?;
        self.play(self.seat(), wanted)
    }

    /// Like [`Move::Keep`], but keeping what is kept already is always allowed.
    pub fn keep(&mut self, kept: DieSet) -> Result<(), IllegalMove> {
        if kept == self.kept() { Ok(()) } else { self.play(self.seat(), Move::Keep(kept)) }
    }
}
