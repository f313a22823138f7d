//! The game and its one checked move function.

use super::{
    BoxUse, Category, Correction, Dice, DieSet, Entry, Face, IllegalMove, Move, Played, Player,
    Preview, RecordedTurn, RuleSet, Seat, Setup, Sheet, corrections, corrections::FilledBox,
    dice_source,
};

/// A game: its set-up, its seed and the moves played so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    seed: u64,
    record: Vec<Played>,
    sheets: Vec<Sheet>,
    turns_played: usize,
    turn: CurrentTurn,
}

/// The dice of the turn that is being played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct CurrentTurn {
    dice: Option<Dice>,
    kept: DieSet,
    rolls_used: u8,
}

/// A filled box that Undo can take back.
struct BoxToUndo {
    /// In the record.
    index: usize,
    seat: Seat,
}

impl Game {
    /// A game before its first roll. The same seed gives the same dice.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self {
            sheets: vec![Sheet::new(setup.rules()); setup.players().len()],
            setup,
            seed,
            record: Vec::new(),
            turns_played: 0,
            turn: CurrentTurn::default(),
        }
    }

    /// Whether `seat` may make this move now. Every enabled control derives from this.
    pub fn check(&self, seat: Seat, wanted: Move) -> Result<(), IllegalMove> {
        let has_real_dice = self.setup.has_real_dice();
        match wanted {
            Move::Keep(_) | Move::Roll if has_real_dice => Err(IllegalMove::OtherKindOfDice),
            Move::Enter(_) | Move::UndoRoll | Move::Write(_) | Move::Correct(..)
                if !has_real_dice =>
            {
                Err(IllegalMove::OtherKindOfDice)
            }
            Move::Enter(dice) if dice.all() != self.rules().all_dice() => {
                Err(IllegalMove::OtherKindOfDice)
            }
            Move::Undo => self.box_to_undo().map(drop),
            Move::Correct(correction) => self.preview(seat, &correction).map(drop),
            _ if self.is_over() => Err(IllegalMove::GameOver),
            _ if seat != self.seat() => Err(IllegalMove::NotYourTurn),
            Move::Keep(_) | Move::Roll | Move::Enter(_) if self.rolls_left() == 0 => {
                Err(IllegalMove::NoRollsLeft)
            }
            Move::Keep(_) | Move::UndoRoll if self.dice().is_none() => Err(IllegalMove::NotRolled),
            Move::Roll if self.kept() == self.rules().all_dice() => Err(IllegalMove::NothingToRoll),
            Move::Keep(_) | Move::Roll | Move::Enter(_) | Move::UndoRoll => Ok(()),
            Move::Score(category) => self.offer(category).map(drop),
            Move::Write(entry) => self.sheet(seat).check_entry(entry),
        }
    }

    /// Makes a move. If [`Game::check`] refuses it, the game is unchanged.
    pub fn play(&mut self, seat: Seat, wanted: Move) -> Result<(), IllegalMove> {
        self.check(seat, wanted)?;
        let kept = self.kept();
        match wanted {
            Move::Keep(kept) => self.turn.kept = kept.within(self.rules().all_dice()),
            Move::Roll => {
                let dice = self.next_dice();
                self.add_roll(dice, Played::Roll { kept, dice });
            }
            Move::Enter(dice) => self.add_roll(dice, Played::Entered(dice)),
            Move::Score(category) => {
                let dice = self.dice().ok_or(IllegalMove::NotRolled)?;
                let entry = self.sheet(seat).entry_for(category, dice)?;
                self.end_turn(entry, Played::Score { kept, category });
            }
            Move::Write(entry) => self.end_turn(entry, Played::Written(entry)),
            Move::Undo => *self = self.replay_until(self.box_to_undo()?.index)?,
            Move::UndoRoll => *self = self.replay_until(self.record.len() - 1)?,
            Move::Correct(correction) => *self = self.corrected(seat, &correction)?,
        }
        Ok(())
    }

    fn add_roll(&mut self, dice: Dice, played: Played) {
        self.turn.dice = Some(dice);
        self.turn.rolls_used += 1;
        self.record.push(played);
    }

    fn end_turn(&mut self, entry: Entry, played: Played) {
        let seat = self.seat();
        self.sheets[seat.0].fill(entry);
        self.turn = CurrentTurn::default();
        self.turns_played += 1;
        self.record.push(played);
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

    /// A person's last move, if that filled a box. Real dice need no protecting, so there it is the
    /// last box in any case.
    fn box_to_undo(&self) -> Result<BoxToUndo, IllegalMove> {
        if self.is_over() && self.setup.daily().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let mut turn = self.turns_played;
        for (index, played) in self.record.iter().enumerate().rev() {
            let is_box = played.category().is_some();
            turn -= usize::from(is_box);
            let seat = Seat(turn % self.sheets.len());
            if self.setup.is_person(seat) && is_box {
                return Ok(BoxToUndo { index, seat });
            }
            if self.setup.is_person(seat) && !self.setup.has_real_dice() {
                break;
            }
        }
        Err(IllegalMove::NothingToUndo)
    }

    /// Whose box [`Move::Undo`] would take back.
    pub fn seat_to_undo(&self) -> Option<Seat> {
        self.box_to_undo().ok().map(|found| found.seat)
    }

    /// Whether there is any score that [`Move::Correct`] could replace.
    pub fn can_correct(&self) -> bool {
        self.setup.has_real_dice() && self.turns_played > 0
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

    /// The game as it stood when the move at `index` was about to be made.
    fn replay_until(&self, index: usize) -> Result<Self, IllegalMove> {
        let mut game = self.with_record(&self.record[..index])?;
        game.keep(self.record[index].parts().0)?;
        Ok(game)
    }

    /// The game after `moves`.
    pub fn replay(setup: Setup, seed: u64, moves: &[Played]) -> Result<Self, IllegalMove> {
        let mut game = Self::new(setup, seed);
        for (kept, wanted) in moves.iter().map(|played| played.parts()) {
            game.play_keeping(kept, wanted)?;
        }
        Ok(game)
    }

    fn with_record(&self, moves: &[Played]) -> Result<Self, IllegalMove> {
        Self::replay(self.setup.clone(), self.seed, moves)
    }

    fn filled_boxes(&self, seat: Seat) -> Result<Vec<FilledBox>, IllegalMove> {
        FilledBox::all_in(self.rules(), self.turns().filter(|turn| turn.seat == seat))
    }

    /// With real dice: the sheet as it stood before `seat` filled a box. `None` if the box is open.
    pub fn sheet_before(&self, seat: Seat, category: Category) -> Option<Sheet> {
        let mut turns = self.filled_boxes(seat).ok()?.into_iter();
        turns.find(|turn| turn.entry.category == category).map(|turn| turn.sheet_before)
    }

    /// With real dice: what [`Move::Correct`] would do.
    pub fn preview(&self, seat: Seat, correction: &Correction) -> Result<Preview, IllegalMove> {
        corrections::preview(&self.filled_boxes(seat)?, correction)
    }

    /// The game as it stood after so many rolls of a turn, which is counted over all players.
    pub fn after_rolls(&self, turn: usize, rolls: u8) -> Option<Self> {
        let earlier: usize = self.turns().take(turn).map(|turn| turn.moves.len()).sum();
        self.with_record(self.record.get(..earlier + usize::from(rolls))?).ok()
    }

    /// The same game, with other players in its seats. `None` unless they make a set-up.
    pub fn reseated(&self, player: impl FnMut(Seat) -> Player) -> Option<Self> {
        let setup = self.setup.with_players(self.setup.seats().map(player).collect()).ok()?;
        Some(Self { setup, ..self.clone() })
    }

    fn corrected(&self, seat: Seat, correction: &Correction) -> Result<Self, IllegalMove> {
        let consequences = self.preview(seat, correction)?.consequences;
        let follow = |played: &Played| {
            let mut affected = consequences.iter();
            match (affected.find(|one| Some(one.written.category) == played.category()), *played) {
                (Some(one), Played::Written(_)) => Played::Written(one.becomes),
                (Some(one), Played::Score { kept, .. }) => {
                    Played::Score { kept, category: one.becomes.category }
                }
                _ => *played,
            }
        };
        let mut record = Vec::new();
        for turn in self.turns() {
            if turn.seat != seat {
                record.extend(turn.moves);
            } else if turn.category() == Some(correction.wrong) {
                record.push(Played::Written(correction.entry));
            } else {
                record.extend(turn.moves.iter().map(follow));
            }
        }
        self.with_record(&record)
    }

    fn next_dice(&self) -> Dice {
        let rolled =
            dice_source::roll_faces(self.seed, self.seat().0, self.round(), self.turn.rolls_used);
        let face = |(place, rolled): (usize, Face)| match self.dice() {
            Some(previous) if self.kept().contains(place) => previous.faces()[place],
            _ => rolled,
        };
        Dice::new((0..self.rules().dice_count()).zip(rolled).map(face))
    }

    /// Who filled the latest box, and which it was.
    pub fn latest_box(&self) -> Option<(Seat, Category)> {
        self.turns().filter_map(|turn| Some((turn.seat, turn.category()?))).last()
    }

    /// The person who moves now or next, or at the end one who has won if any has.
    pub fn next_person(&self) -> Seat {
        let seats = || self.setup.seats();
        let mut in_line = self.winners().chain(seats().skip(self.seat().0)).chain(seats());
        in_line.find(|seat| self.setup.is_person(*seat)).unwrap_or(self.seat())
    }

    /// What the latest box has added to the upper bonus, until the next roll.
    pub fn bonus_just_earned(&self) -> u16 {
        let Some((seat, category)) = self.latest_box() else { return 0 };
        if self.dice().is_some() || !category.is_upper() {
            return 0;
        }
        let sheet = self.sheet(seat);
        let before = sheet.upper_subtotal() - sheet.written(category).unwrap_or_default();
        // Under house rules, a higher subtotal may earn less.
        sheet.upper_bonus().saturating_sub(self.rules().upper_bonus(before))
    }

    pub fn shows_five_alike(&self) -> bool {
        self.dice().is_some_and(|dice| dice.all_alike().is_some())
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.is_over() && !self.setup.is_person(self.seat())
    }

    /// The box that five alike call for: their own, or the only one that the rules allow.
    pub fn box_for_five_alike(&self) -> Option<Category> {
        self.dice()?.all_alike()?;
        let allowed: Vec<_> =
            self.rules().categories().filter(|category| self.offer(*category).is_ok()).collect();
        match allowed[..] {
            [only] => Some(only),
            _ => allowed.into_iter().find(|category| *category == Category::Yahtzee),
        }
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

    /// Every roll and box so far, oldest first.
    pub fn record(&self) -> &[Played] {
        &self.record
    }

    /// The record, split into turns.
    pub(crate) fn turns(&self) -> impl Iterator<Item = RecordedTurn<'_>> {
        RecordedTurn::all_in(&self.record, self.sheets.len())
    }

    pub fn sheet(&self, seat: Seat) -> &Sheet {
        &self.sheets[seat.0]
    }

    /// Whose turn it is. Once the game is over, the first seat.
    pub fn seat(&self) -> Seat {
        Seat(self.turns_played % self.sheets.len())
    }

    /// How many whole rounds have been played.
    pub fn round(&self) -> usize {
        self.turns_played / self.sheets.len()
    }

    /// Whether every box of every sheet is filled.
    pub fn is_over(&self) -> bool {
        self.round() == self.rules().rounds()
    }

    /// The dice of this turn; `None` until its first roll.
    pub fn dice(&self) -> Option<Dice> {
        self.turn.dice
    }

    /// The dice that the next roll leaves alone.
    pub fn kept(&self) -> DieSet {
        self.turn.kept
    }

    /// How many rolls this turn still allows.
    pub fn rolls_left(&self) -> u8 {
        self.rules().rolls() - self.turn.rolls_used
    }

    /// 1 for the highest total. Equal totals share a rank.
    pub fn rank(&self, seat: Seat) -> usize {
        let total = self.sheet(seat).total();
        1 + self.sheets.iter().filter(|other| other.total() > total).count()
    }

    /// The seats, highest total first.
    pub fn ranking(&self) -> Vec<Seat> {
        let mut seats: Vec<_> = self.setup.seats().collect();
        seats.sort_by_key(|seat| self.rank(*seat));
        seats
    }

    pub fn has_won(&self, seat: Seat) -> bool {
        self.is_over() && self.rank(seat) == 1
    }

    /// Everybody with the highest total; nobody until the game is over.
    pub fn winners(&self) -> impl Iterator<Item = Seat> {
        self.setup.seats().filter(|seat| self.has_won(*seat))
    }
}
