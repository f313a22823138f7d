//! The game and its one checked move function.
//!
//! Seats are independent: each has its own sheet, its own turn and its own stream of dice. So a
//! player can join, leave or take a turn back, and nothing changes for the others.

use super::{
    Attendance, BoxUse, Category, Change, Correction, Dice, DieSet, Entry, Face, IllegalMove,
    Level, MAX_HEAD_START, Mark, Move, Played, Player, Preview, Record, RecordedTurn, RuleSet,
    Seat, Series, Setup, SetupError, Sheet, Step, corrections, corrections::FilledBox, dice_source,
};

/// A game: its set-up, its seed and the moves played so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    seed: u64,
    record: Record,
    seats: Vec<SeatState>,
    /// `None` once the game is over.
    mover: Option<Seat>,
    /// The games that this one is a rematch of.
    pub series: Series,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct SeatState {
    sheet: Sheet,
    turn: CurrentTurn,
    attendance: Attendance,
    marks: Vec<Mark>,
}

impl SeatState {
    fn new(sheet: Sheet) -> Self {
        Self {
            sheet,
            turn: CurrentTurn::default(),
            attendance: Attendance::Present,
            marks: Vec::new(),
        }
    }
}

/// The dice of a turn that has not ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct CurrentTurn {
    dice: Option<Dice>,
    kept: DieSet,
    rolls_used: u8,
}

/// Making moves.
impl Game {
    /// A game before its first roll. The same seed gives the same dice.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self {
            seats: setup.seats().map(|seat| SeatState::new(setup.empty_sheet(seat))).collect(),
            mover: setup.seats().next(),
            setup,
            seed,
            record: Record::default(),
            series: Series::default(),
        }
    }

    /// Whether `seat` may make this move now. Every enabled control derives from this.
    pub fn check(&self, seat: Seat, wanted: Move) -> Result<(), IllegalMove> {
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

    fn check_kind_of_dice(&self, wanted: Move) -> Result<(), IllegalMove> {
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
    fn check_in_turn(&self, seat: Seat, wanted: Move) -> Result<(), IllegalMove> {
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

    fn check_attendance(&self, seat: Seat, wanted: Attendance) -> Result<(), IllegalMove> {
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

    fn play_in_turn(&mut self, seat: Seat, wanted: Move) -> Result<(), IllegalMove> {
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

    fn change(&mut self, seat: Seat, change: Change) {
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

    fn mark(&mut self, seat: Seat, mark: Mark) {
        if !self.marks(seat).contains(&mark) {
            self.change(seat, Change::Mark(mark));
        }
    }

    fn pass_turn(&mut self) {
        self.mover = self.first_in_line(|_| true);
    }

    /// Turns that have been begun come first, the oldest ahead. Then it is the first seat with the
    /// fewest boxes filled, which is how a latecomer catches up.
    fn first_in_line(&self, counts: impl Fn(Seat) -> bool) -> Option<Seat> {
        let waiting =
            || self.remaining().filter(|seat| counts(*seat) && self.sheet(*seat).open_boxes() > 0);
        // A turn of real dice that is taken back may have no roll to show for it.
        if !self.setup.has_real_dice() && waiting().any(|seat| self.is_under_way(seat)) {
            let unfinished = self.turns().filter(|turn| turn.category().is_none());
            return unfinished
                .map(|turn| turn.seat)
                .find(|seat| waiting().any(|other| other == *seat));
        }
        waiting().min_by_key(|seat| self.round_of(*seat))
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

/// Going back, which is replaying a record that has been changed.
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
    fn with_steps(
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

    fn without_last_roll(&self, seat: Seat) -> Result<Self, IllegalMove> {
        Ok(self.without_moves_from(seat, |_| true)?.0)
    }

    fn taken_back(&self, seat: Seat) -> Result<Self, IllegalMove> {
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

    fn check_take_back(&self, seat: Seat) -> Result<(), IllegalMove> {
        let is_final = self.is_over() && self.setup.daily().is_some();
        // Real dice need no protecting.
        let has_seen_new_dice = self.is_under_way(seat) && !self.setup.has_real_dice();
        let is_allowed =
            self.is_person(seat) && self.round_of(seat) > 0 && !has_seen_new_dice && !is_final;
        if is_allowed { Ok(()) } else { Err(self.why_no_undo()) }
    }

    fn why_no_undo(&self) -> IllegalMove {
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
        let finished = self.turns().filter(|turn| turn.category().is_some());
        let latest = finished.map(|turn| turn.seat).filter(can_take_back).last();
        Some(asking).filter(|own| is_waiting && can_take_back(own)).or(latest)
    }

    /// `None` unless the game can be as if the player in `seat` had never joined.
    fn without_latecomer(&self, seat: Seat) -> Option<Self> {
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

    /// Whether there is any score that [`Move::Correct`] could replace.
    pub fn can_correct(&self) -> bool {
        self.setup.has_real_dice() && self.latest_box().is_some()
    }

    fn filled_boxes(&self, seat: Seat) -> Result<Vec<FilledBox>, IllegalMove> {
        let own_turns = self.turns().filter(|turn| turn.seat == seat);
        let empty = Sheet::new(self.rules()).with_head_start(self.sheet(seat).head_start());
        FilledBox::all_in(empty, own_turns)
    }

    /// With real dice: the sheet as it stood before `seat` filled a box. `None` if the box is open.
    pub fn sheet_before(&self, seat: Seat, category: Category) -> Option<Sheet> {
        let mut turns = self.filled_boxes(seat).ok()?.into_iter();
        turns.find(|turn| turn.entry.category == category).map(|turn| turn.sheet_before)
    }

    /// With real dice: what `seat` has put in a box.
    pub fn written_entry(&self, seat: Seat, category: Category) -> Option<Entry> {
        let mut entries = self.filled_boxes(seat).ok()?.into_iter().map(|turn| turn.entry);
        entries.find(|entry| entry.category == category)
    }

    /// With real dice: what [`Move::Correct`] would do.
    pub fn preview(&self, seat: Seat, correction: &Correction) -> Result<Preview, IllegalMove> {
        let preview = corrections::preview(&self.filled_boxes(seat)?, correction)?;
        Ok(Preview { sheet: preview.sheet.saving(self.sheet(seat).saved_rolls()), ..preview })
    }

    fn corrected(&self, seat: Seat, correction: &Correction) -> Result<Self, IllegalMove> {
        let consequences = self.preview(seat, correction)?.consequences;
        let follow = |played: Played| {
            let mut affected = consequences.iter();
            match (affected.find(|one| Some(one.written.category) == played.category()), played) {
                (Some(one), Played::Written(_)) => Played::Written(one.becomes),
                (Some(one), Played::Score { kept, .. }) => {
                    Played::Score { kept, category: one.becomes.category }
                }
                _ => played,
            }
        };
        let is_own_roll = |(own, step): &mut (Seat, Step)| {
            *own == seat && matches!(step, Step::Move(Played::Entered(_)))
        };
        let mut steps = Vec::new();
        for (own, step) in self.record.steps() {
            let step = match step {
                Step::Move(played)
                    if own == seat && played.category() == Some(correction.wrong) =>
                {
                    // The dice that were entered go with the wrong score, unless later turns count on
                    // the rolls that this one has saved.
                    while !self.rules().saves_rolls() && steps.pop_if(is_own_roll).is_some() {}
                    Step::Move(Played::Written(correction.entry))
                }
                Step::Move(played) if own == seat => Step::Move(follow(played)),
                _ => step,
            };
            steps.push((own, step));
        }
        self.with_steps(self.setup.clone(), steps)
    }

    /// The same game, with other players in its seats. `None` unless they make a set-up.
    pub fn reseated(&self, player: impl FnMut(Seat) -> Player) -> Option<Self> {
        let setup = self.setup.with_players(self.setup.seats().map(player).collect()).ok()?;
        Some(Self { setup, ..self.clone() })
    }

    /// The same position as an ordinary game, in which a person called `name` is to move.
    pub fn for_practice(&self, name: &str) -> Option<Self> {
        let mut players = self.setup.players().to_vec();
        let own = &mut players[self.seat().index()];
        *own = own.as_person(name);
        let mut game = Self { setup: Setup::new(self.rules(), players).ok()?, ..self.clone() };
        game.seats[self.seat().index()].attendance = Attendance::Present;
        Some(game)
    }
}

/// How the game stands.
impl Game {
    fn state(&self, seat: Seat) -> &SeatState {
        &self.seats[seat.index()]
    }

    fn last_seat(&self) -> Seat {
        self.setup.seats().next_back().expect("a game has a player")
    }

    pub fn attendance(&self, seat: Seat) -> Attendance {
        self.state(seat).attendance
    }

    pub fn has_left(&self, seat: Seat) -> bool {
        self.attendance(seat) == Attendance::Left
    }

    /// The seats of those who have not left.
    pub fn remaining(&self) -> impl Iterator<Item = Seat> {
        self.setup.seats().filter(|seat| !self.has_left(*seat))
    }

    /// Whether there is anybody to beat.
    pub fn has_opponents(&self) -> bool {
        self.remaining().count() > 1
    }

    /// Whether any player has one now.
    pub fn has_head_start(&self) -> bool {
        self.seats.iter().any(|state| state.sheet.head_start() > 0)
    }

    /// The level of the computer that plays this seat's turns, for itself or for a person.
    pub fn level(&self, seat: Seat) -> Option<Level> {
        match self.attendance(seat) {
            Attendance::StandIn(level) => Some(level),
            _ => self.setup.player(seat).level(),
        }
    }

    /// Whether a person plays this seat's turns.
    pub fn is_person(&self, seat: Seat) -> bool {
        self.level(seat).is_none() && !self.has_left(seat)
    }

    pub fn marks(&self, seat: Seat) -> &[Mark] {
        &self.state(seat).marks
    }

    /// Those of the seat's unfinished turn, which may have been interrupted.
    pub fn dice_of(&self, seat: Seat) -> Option<Dice> {
        self.state(seat).turn.dice
    }

    fn is_under_way(&self, seat: Seat) -> bool {
        self.dice_of(seat).is_some()
    }

    /// Whether the turns have gone round in order, with nobody coming or going.
    pub(crate) fn has_gone_round_in_order(&self) -> bool {
        let mut seats = self.setup.seats().cycle();
        let has_changes = self.record.steps().any(|(_, step)| matches!(step, Step::Change(_)));
        let last = self.turns().count().saturating_sub(1);
        let is_in_order = |(index, turn): (usize, RecordedTurn)| {
            seats.next() == Some(turn.seat) && (index == last || turn.category().is_some())
        };
        !has_changes && self.turns().enumerate().all(is_in_order)
    }

    /// What choosing a box on the sheet of `seat` does, if the table shows `dice`.
    pub(super) fn box_use(
        &self,
        seat: Seat,
        category: Category,
        dice: Option<Dice>,
    ) -> Option<BoxUse> {
        if seat != self.seat() && !self.is_over() {
            return None;
        }
        let sheet = self.sheet(seat);
        let has_real_dice = self.setup.has_real_dice();
        if sheet.written(category).is_some() {
            return has_real_dice.then_some(BoxUse::Correct);
        }
        match dice {
            Some(dice) => sheet.offer(category, dice).ok().map(BoxUse::Score),
            None if has_real_dice && sheet.check_open(category).is_ok() => Some(BoxUse::Write),
            None => None,
        }
    }

    /// Who filled the latest box, and which it was.
    pub fn latest_box(&self) -> Option<(Seat, Category)> {
        self.turns().filter_map(|turn| Some((turn.seat, turn.category()?))).last()
    }

    /// The latest roll or box of one seat.
    pub fn latest_move(&self, seat: Seat) -> Option<Played> {
        self.turns().filter(|turn| turn.seat == seat).last()?.moves.last().copied()
    }

    /// The person who moves now or next. `None` if no person has a turn left to play.
    pub(super) fn next_person_in_line(&self) -> Option<Seat> {
        let mover = self.mover.filter(|seat| self.is_person(*seat));
        mover.or_else(|| self.first_in_line(|seat| self.is_person(seat)))
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.is_over() && !self.is_person(self.seat())
    }

    /// What the dice would score in a box of the player whose turn it is.
    pub fn offer(&self, category: Category) -> Result<u16, IllegalMove> {
        let dice = self.dice().ok_or(IllegalMove::NotRolled)?;
        self.sheet(self.seat()).offer(category, dice)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn rules(&self) -> &RuleSet {
        self.setup.rules()
    }

    /// The number that all the dice follow from, unless they are real.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Whether anybody has rolled or scored.
    pub fn has_begun(&self) -> bool {
        !self.record.moves().is_empty()
    }

    pub fn turns(&self) -> impl Iterator<Item = RecordedTurn<'_>> {
        self.record.turns()
    }

    pub fn sheet(&self, seat: Seat) -> &Sheet {
        &self.state(seat).sheet
    }

    /// Whose turn it is. Once the game is over, the first who has not left.
    pub fn seat(&self) -> Seat {
        self.mover.or_else(|| self.remaining().next()).expect("the last person cannot leave")
    }

    /// How many boxes a seat has filled.
    pub fn round_of(&self, seat: Seat) -> usize {
        self.rules().rounds() - self.sheet(seat).open_boxes()
    }

    /// That of the player whose turn it is, counted from 0.
    pub fn round(&self) -> usize {
        self.round_of(self.seat())
    }

    /// Whether all who have not left have filled their sheets.
    pub fn is_over(&self) -> bool {
        self.mover.is_none()
    }

    /// The dice of this turn; `None` until its first roll.
    pub fn dice(&self) -> Option<Dice> {
        self.dice_of(self.seat())
    }

    /// The dice that the next roll leaves alone.
    pub fn kept(&self) -> DieSet {
        self.state(self.seat()).turn.kept
    }

    /// How many rolls this turn still allows, saved ones included.
    pub fn rolls_left(&self) -> u8 {
        self.rolls_left_of(self.seat())
    }

    /// The saved rolls that a seat has not spent. A turn uses its own rolls first.
    pub fn saved_rolls(&self, seat: Seat) -> u8 {
        self.sheet(seat).saved_rolls().min(self.rolls_left_of(seat))
    }

    /// The rolls left that are no saved ones.
    pub fn own_rolls_left(&self) -> u8 {
        self.rolls_left() - self.saved_rolls(self.seat())
    }

    /// Whether the next roll would be a saved one.
    pub fn spends_saved_roll(&self) -> bool {
        self.own_rolls_left() == 0 && self.rolls_left() > 0
    }

    fn rolls_left_of(&self, seat: Seat) -> u8 {
        self.sheet(seat).rolls() - self.state(seat).turn.rolls_used
    }
}
