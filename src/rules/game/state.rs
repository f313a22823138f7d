//! A game, and how it stands.

use crate::rules::{
    Attendance, BoxUse, Category, Dice, DieSet, IllegalMove, Level, Mark, Played, Player, Record,
    RecordedTurn, RuleSet, Seat, Series, Setup, Sheet, Step,
};

/// A game: its set-up, its seed and the moves played so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) setup: Setup,
    pub(super) seed: u64,
    pub(super) record: Record,
    pub(super) seats: Vec<SeatState>,
    /// `None` once the game is over.
    pub(super) mover: Option<Seat>,
    /// The games that this one is a rematch of.
    pub series: Series,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SeatState {
    pub(super) sheet: Sheet,
    pub(super) turn: CurrentTurn,
    pub(super) attendance: Attendance,
    pub(super) marks: Vec<Mark>,
}

impl SeatState {
    pub(super) fn new(sheet: Sheet) -> Self {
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
pub(super) struct CurrentTurn {
    pub(super) dice: Option<Dice>,
    pub(super) kept: DieSet,
    pub(super) rolls_used: u8,
}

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

    /// Turns that have been begun come first, the oldest ahead. Then it is the first seat with the
    /// fewest boxes filled, which is how a latecomer catches up.
    pub(super) fn first_in_line(&self, counts: impl Fn(Seat) -> bool) -> Option<Seat> {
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

    pub(super) fn state(&self, seat: Seat) -> &SeatState {
        &self.seats[seat.index()]
    }

    pub(super) fn last_seat(&self) -> Seat {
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

    /// Whether any player has a head start now.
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

    /// Whether a person has made every choice on this sheet.
    pub fn has_played_unaided(&self, seat: Seat) -> bool {
        self.setup.is_person(seat) && !self.marks(seat).contains(&Mark::Helped)
    }

    /// Whether there are hints and a coach.
    pub fn allows_advice(&self) -> bool {
        self.setup.daily().is_none()
    }

    pub fn marks(&self, seat: Seat) -> &[Mark] {
        &self.state(seat).marks
    }

    /// Those of the seat's unfinished turn, which may have been interrupted.
    pub fn dice_of(&self, seat: Seat) -> Option<Dice> {
        self.state(seat).turn.dice
    }

    pub(super) fn is_under_way(&self, seat: Seat) -> bool {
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
    pub(in crate::rules) fn box_use(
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
    pub(in crate::rules) fn next_person_in_line(&self) -> Option<Seat> {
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

    /// Whether there is something to go back to.
    pub fn is_unfinished(&self) -> bool {
        self.is_worth_keeping() && !self.is_over()
    }

    /// True after the first move, and from the start of a rematch.
    pub fn is_worth_keeping(&self) -> bool {
        self.has_begun() || !self.series.is_empty()
    }

    pub fn turns(&self) -> impl Iterator<Item = RecordedTurn<'_>> {
        self.record.turns()
    }

    pub(crate) fn finished_turns(&self) -> impl Iterator<Item = RecordedTurn<'_>> {
        self.turns().filter(|turn| turn.category().is_some())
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
        self.sheet(seat).filled_boxes()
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
