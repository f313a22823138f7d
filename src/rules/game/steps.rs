//! One step of a game, whether it is played or replayed.

use super::state::{CurrentTurn, Game, SeatState};
use crate::rules::{
    Attendance, Change, Dice, Entry, Face, IllegalMove, Mark, Move, Played, Seat, dice_source,
};

impl Game {
    pub(super) fn check_kind_of_dice(&self, wanted: Move) -> Result<(), IllegalMove> {
        let has_real_dice = self.setup.has_real_dice();
        let fits = match wanted {
            Move::Keep(_) | Move::Roll | Move::Attend(Attendance::StandIn(_)) => !has_real_dice,
            Move::Enter(dice) => has_real_dice && dice.all() == self.rules().all_dice(),
            Move::UndoRoll | Move::Write(_) | Move::Correct(_) => has_real_dice,
            Move::Score(_) | Move::TakeBack | Move::Undo | Move::Attend(_) | Move::HeadStart(_) => {
                true
            }
        };
        if fits { Ok(()) } else { Err(IllegalMove::OtherKindOfDice) }
    }

    /// As if it were the turn of `seat`.
    pub(super) fn check_in_turn(&self, seat: Seat, wanted: Move) -> Result<(), IllegalMove> {
        let SeatState { sheet, turn, .. } = self.state(seat);
        match wanted {
            _ if sheet.open_boxes() == 0 => Err(IllegalMove::GameOver),
            Move::Keep(_) | Move::Roll | Move::Enter(_) if turn.rolls_used == sheet.rolls() => {
                Err(IllegalMove::NoRollsLeft)
            }
            Move::Keep(_) | Move::UndoRoll if turn.dice.is_none() => Err(IllegalMove::NotRolled),
            Move::Roll if turn.kept == self.rules().all_dice() => Err(IllegalMove::NothingToRoll),
            Move::Score(category) => {
                sheet.offer(category, turn.dice.ok_or(IllegalMove::NotRolled)?).map(drop)
            }
            Move::Write(entry) => sheet.check_entry(entry),
            _ => Ok(()),
        }
    }

    pub(super) fn check_attendance(
        &self,
        seat: Seat,
        wanted: Attendance,
    ) -> Result<(), IllegalMove> {
        let is_other_person = |other: Seat| other != seat && self.setup.is_person(other);
        match wanted {
            _ if self.setup.daily().is_some() || wanted == self.attendance(seat) => {
                Err(IllegalMove::FixedPlayers)
            }
            // A full sheet counts, whether or not its player stays to see the end.
            Attendance::Left | Attendance::StandIn(_) if self.sheet(seat).open_boxes() == 0 => {
                Err(IllegalMove::FixedPlayers)
            }
            Attendance::StandIn(_) if !self.setup.is_person(seat) => Err(IllegalMove::FixedPlayers),
            Attendance::Left if !self.remaining().any(is_other_person) => {
                Err(IllegalMove::LastPerson)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn play_in_turn(&mut self, seat: Seat, wanted: Move) -> Result<(), IllegalMove> {
        let CurrentTurn { kept, dice, .. } = self.state(seat).turn;
        match wanted {
            Move::Keep(kept) => {
                self.seats[seat.index()].turn.kept = kept.within(self.rules().all_dice())
            }
            Move::Roll => {
                let dice = self.next_dice(seat);
                self.add_roll(seat, dice, Played::Roll { kept, dice });
            }
            Move::Enter(dice) => self.add_roll(seat, dice, Played::Entered(dice)),
            Move::Score(category) => {
                let entry =
                    self.sheet(seat).entry_for(category, dice.ok_or(IllegalMove::NotRolled)?)?;
                self.end_turn(seat, entry, Played::Score { kept, category });
            }
            Move::Write(entry) => self.end_turn(seat, entry, Played::Written(entry)),
            _ => return Err(IllegalMove::NotYourTurn),
        }
        Ok(())
    }

    fn add_to_record(&mut self, seat: Seat, played: Played) {
        if self.is_under_way(seat) {
            self.record.continue_turn(seat, played);
        } else {
            self.record.begin_turn(seat, played);
        }
    }

    fn add_roll(&mut self, seat: Seat, dice: Dice, played: Played) {
        self.add_to_record(seat, played);
        let turn = &mut self.seats[seat.index()].turn;
        turn.dice = Some(dice);
        turn.rolls_used += 1;
        if self.mover != Some(seat) {
            self.pass_turn();
        }
    }

    fn end_turn(&mut self, seat: Seat, entry: Entry, played: Played) {
        self.add_to_record(seat, played);
        let state = &mut self.seats[seat.index()];
        // Of a score that is written without dice, the rolls are taken to be the turn's own.
        let rolls_left = match state.turn.rolls_used {
            0 => state.sheet.saved_rolls(),
            used => state.sheet.rolls() - used,
        };
        state.sheet.fill(entry);
        state.sheet = state.sheet.saving(rolls_left);
        state.turn = CurrentTurn::default();
        self.pass_turn();
    }

    pub(super) fn change(&mut self, seat: Seat, change: Change) {
        self.record.add_change(seat, change);
        match change {
            Change::Join => {}
            Change::Attend(attendance) => self.seats[seat.index()].attendance = attendance,
            Change::Mark(mark) => self.seats[seat.index()].marks.push(mark),
            Change::HeadStart(points) => {
                self.seats[seat.index()].sheet = self.sheet(seat).with_head_start(points);
            }
        }
        self.pass_turn();
    }

    pub(super) fn mark(&mut self, seat: Seat, mark: Mark) {
        if !self.marks(seat).contains(&mark) {
            self.change(seat, Change::Mark(mark));
        }
    }

    pub(super) fn pass_turn(&mut self) {
        self.mover = self.first_in_line(|_| true);
    }

    fn next_dice(&self, seat: Seat) -> Dice {
        let turn = self.state(seat).turn;
        let rolled =
            dice_source::roll_faces(self.seed, seat.index(), self.round_of(seat), turn.rolls_used);
        let face = |(place, rolled): (usize, Face)| match turn.dice {
            Some(previous) if turn.kept.contains(place) => previous.faces()[place],
            _ => rolled,
        };
        Dice::new((0..self.rules().dice_count()).zip(rolled).map(face))
    }
}
