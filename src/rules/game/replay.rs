//! Going back, which is replaying a record that has been changed.

use super::state::Game;
use crate::rules::{
    Change, DieSet, IllegalMove, MAX_HEAD_START, Mark, Move, Played, Seat, Setup, Step,
};

impl Game {
    /// The game after `steps`.
    pub fn replay(
        setup: Setup,
        seed: u64,
        steps: impl IntoIterator<Item = (Seat, Step)>,
    ) -> Result<Self, IllegalMove> {
        let mut game = Self::new(setup, seed);
        for (seat, step) in steps {
            game.replay_step(seat, step)?;
        }
        Ok(game)
    }

    /// Checks all but whose turn it is: a turn that was taken back has left its place in the order.
    pub(crate) fn replay_step(&mut self, seat: Seat, step: Step) -> Result<(), IllegalMove> {
        let change = match step {
            Step::Change(change) => change,
            Step::Move(played) => {
                let (kept, wanted) = played.parts();
                self.restore_kept(seat, kept)?;
                self.check_kind_of_dice(wanted)?;
                self.check_in_turn(seat, wanted)?;
                return self.play_in_turn(seat, wanted);
            }
        };
        match change {
            Change::Attend(attendance) => {
                self.check_kind_of_dice(Move::Attend(attendance))?;
                self.check_attendance(seat, attendance)?;
            }
            Change::Mark(mark) if self.marks(seat).contains(&mark) => return Ok(()),
            // It needs no opponent here, who may have been a latecomer and be forgotten.
            Change::HeadStart(points)
                if points > MAX_HEAD_START || self.setup.daily().is_some() =>
            {
                return Err(IllegalMove::FixedPlayers);
            }
            Change::Join | Change::Mark(_) | Change::HeadStart(_) => {}
        }
        self.change(seat, change);
        Ok(())
    }

    fn restore_kept(&mut self, seat: Seat, kept: DieSet) -> Result<(), IllegalMove> {
        if kept == self.state(seat).turn.kept {
            return Ok(());
        }
        self.check_kind_of_dice(Move::Keep(kept))?;
        self.check_in_turn(seat, Move::Keep(kept))?;
        self.play_in_turn(seat, Move::Keep(kept))
    }

    /// The dice that each seat keeps now. They are not in the record.
    pub(crate) fn kept_by_seat(&self) -> impl Iterator<Item = (Seat, DieSet)> {
        self.setup.seats().map(|seat| (seat, self.state(seat).turn.kept))
    }

    pub(crate) fn restore_all_kept(
        &mut self,
        all: impl IntoIterator<Item = (Seat, DieSet)>,
    ) -> Result<(), IllegalMove> {
        all.into_iter().try_for_each(|(seat, kept)| self.restore_kept(seat, kept))
    }

    /// Turns that are under way keep their kept dice.
    pub(super) fn with_steps(
        &self,
        setup: Setup,
        steps: impl IntoIterator<Item = (Seat, Step)>,
    ) -> Result<Self, IllegalMove> {
        let mut game = Self::replay(setup, self.seed, steps)?;
        for (state, before) in game.seats.iter_mut().zip(&self.seats) {
            if state.turn.dice == before.turn.dice {
                state.turn.kept = before.turn.kept;
            }
        }
        game.series = self.series.clone();
        Ok(game)
    }

    /// Leaves out the moves of `seat` from its last one of which `is_first` holds. Gives that one too.
    fn without_moves_from(
        &self,
        seat: Seat,
        is_first: impl Fn(Played) -> bool,
    ) -> Result<(Self, Played), IllegalMove> {
        let steps: Vec<_> = self.record.steps().enumerate().collect();
        let own_move = |&(index, (own, step)): &(usize, (Seat, Step))| match step {
            Step::Move(played) if own == seat => Some((index, played)),
            _ => None,
        };
        let found = steps.iter().filter_map(own_move).rfind(|(_, played)| is_first(*played));
        let (first, played) = found.ok_or(IllegalMove::NothingToUndo)?;
        let staying =
            steps.iter().filter(|step| own_move(step).is_none_or(|(index, _)| index < first));
        Ok((self.with_steps(self.setup.clone(), staying.map(|(_, step)| *step))?, played))
    }

    pub(super) fn without_last_roll(&self, seat: Seat) -> Result<Self, IllegalMove> {
        Ok(self.without_moves_from(seat, |_| true)?.0)
    }

    pub(super) fn taken_back(&self, seat: Seat) -> Result<Self, IllegalMove> {
        let (mut game, last_box) =
            self.without_moves_from(seat, |played| played.category().is_some())?;
        game.restore_kept(seat, last_box.parts().0)?;
        // The turn that is taken back goes ahead of any that are under way.
        for interrupted in
            self.turns().filter(|turn| turn.category().is_none() && turn.seat != seat)
        {
            game.record.move_to_end(interrupted.seat);
        }
        game.pass_turn();
        let is_last_turn = self.turns().last().is_some_and(|turn| turn.seat == seat);
        let have_others_rolled = !is_last_turn || self.dice().is_some();
        // A score of real dice can be corrected at any time anyway.
        if have_others_rolled && !self.setup.has_real_dice() {
            game.mark(seat, Mark::Retaken);
        }
        Ok(game)
    }

    pub(super) fn check_take_back(&self, seat: Seat) -> Result<(), IllegalMove> {
        let is_final = self.is_over() && self.setup.daily().is_some();
        // Real dice need no protecting.
        let has_seen_new_dice = self.is_under_way(seat) && !self.setup.has_real_dice();
        let is_allowed =
            self.is_person(seat) && self.round_of(seat) > 0 && !has_seen_new_dice && !is_final;
        if is_allowed { Ok(()) } else { Err(self.why_no_undo()) }
    }

    pub(super) fn why_no_undo(&self) -> IllegalMove {
        if self.is_over() && self.setup.daily().is_some() {
            IllegalMove::GameOver
        } else {
            IllegalMove::NothingToUndo
        }
    }

    /// Whose turn Undo takes back. A waiting person means their own. In front of the next person
    /// it is the latest, because that is where everybody looks once a box has been chosen.
    pub fn seat_to_undo(&self, asking: Seat) -> Option<Seat> {
        let can_take_back = |seat: &Seat| self.check_take_back(*seat).is_ok();
        let is_waiting = self.next_person_in_line().is_some_and(|next| next != asking);
        let finished = self.finished_turns();
        let latest = finished.map(|turn| turn.seat).filter(can_take_back).last();
        Some(asking).filter(|own| is_waiting && can_take_back(own)).or(latest)
    }

    /// `None` unless the game can be as if the player in `seat` had never joined.
    pub(super) fn without_latecomer(&self, seat: Seat) -> Option<Self> {
        let has_moved = self.is_under_way(seat) || self.round_of(seat) > 0;
        if seat != self.last_seat() || !self.record.has_come_late(seat) || has_moved {
            return None;
        }
        let setup = self.setup.with_players(self.setup.players()[..seat.index()].to_vec()).ok()?;
        self.with_steps(setup, self.record.steps().filter(|(own, _)| *own != seat)).ok()
    }

    /// The game as it stood after so many rolls of one seat's turn in a round.
    pub fn after_rolls(&self, seat: Seat, round: usize, rolls: u8) -> Option<Self> {
        let earlier_turns = self.turns().filter(|turn| turn.seat == seat).take(round);
        let own_moves =
            earlier_turns.map(|turn| turn.moves.len()).sum::<usize>() + usize::from(rolls);
        let mut steps: Vec<_> = self.record.steps().collect();
        let mut own = (0..steps.len())
            .filter(|index| matches!(steps[*index], (own, Step::Move(_)) if own == seat));
        let end = own.nth(own_moves.checked_sub(1)?)?;
        let later = steps.split_off(end + 1);
        // Those who join later have the last seats.
        let is_yet_to_come = |late: &Seat| {
            later.contains(&(*late, Step::Change(Change::Join)))
                && steps.iter().all(|(own, _)| own != late)
        };
        let last = self.setup.seats().rfind(|seat| !is_yet_to_come(seat))?;
        let seated = self.setup.players()[..=last.index()].to_vec();
        let mut game =
            Self::replay(self.setup.with_players(seated).ok()?, self.seed, steps).ok()?;
        game.mover = Some(seat);
        Some(game)
    }
}
