//! The game and its one checked move function.

use super::{
    Category, Dice, DieSet, IllegalMove, Move, Played, RuleSet, Seat, Setup, Sheet, Turn, cup,
};

pub const ROLLS_PER_TURN: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    seed: u64,
    record: Vec<Played>,
    sheets: Vec<Sheet>,
    turns_played: usize,
    table: Table,
}

/// The dice during one turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Table {
    dice: Option<Dice>,
    kept: DieSet,
    rolls_used: u8,
}

impl Game {
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self {
            sheets: vec![Sheet::new(setup.rules()); setup.players().len()],
            setup,
            seed,
            record: Vec::new(),
            turns_played: 0,
            table: Table::default(),
        }
    }

    /// Whether `seat` may make this move now. Every enabled control derives from this.
    pub fn check(&self, seat: Seat, wanted: Move) -> Result<(), IllegalMove> {
        match wanted {
            Move::Undo => self.undo_point().map(drop),
            _ if self.is_over() => Err(IllegalMove::GameOver),
            _ if seat != self.seat() => Err(IllegalMove::NotYourTurn),
            Move::Keep(_) | Move::Roll if self.rolls_left() == 0 => Err(IllegalMove::NoRollsLeft),
            Move::Keep(_) if self.dice().is_none() => Err(IllegalMove::NotRolled),
            Move::Roll if self.kept() == DieSet::ALL => Err(IllegalMove::NothingToRoll),
            Move::Keep(_) | Move::Roll => Ok(()),
            Move::Score(category) => self.offer(category).map(drop),
        }
    }

    /// Makes a move, or refuses it and changes nothing.
    pub fn play(&mut self, seat: Seat, wanted: Move) -> Result<(), IllegalMove> {
        self.check(seat, wanted)?;
        let kept = self.kept();
        match wanted {
            Move::Keep(kept) => self.table.kept = kept,
            Move::Roll => {
                let dice = self.next_dice();
                self.table.dice = Some(dice);
                self.table.rolls_used += 1;
                self.record.push(Played::Roll { kept, dice });
            }
            Move::Score(category) => {
                let dice = self.dice().ok_or(IllegalMove::NotRolled)?;
                self.sheets[seat.0].score(category, dice)?;
                self.table = Table::default();
                self.turns_played += 1;
                self.record.push(Played::Score { kept, category });
            }
            Move::Undo => *self = self.just_before(self.undo_point()?)?,
        }
        Ok(())
    }

    /// Keeps exactly `kept`, and then makes the move, for whoever's turn it is.
    pub(crate) fn play_keeping(&mut self, kept: DieSet, wanted: Move) -> Result<(), IllegalMove> {
        self.keep(kept)?;
        self.play(self.seat(), wanted)
    }

    /// Like [`Move::Keep`], but keeping what is kept already is always allowed.
    pub(crate) fn keep(&mut self, kept: DieSet) -> Result<(), IllegalMove> {
        if kept == self.kept() { Ok(()) } else { self.play(self.seat(), Move::Keep(kept)) }
    }

    /// The place on record of a person's last move, if that was a box.
    fn undo_point(&self) -> Result<usize, IllegalMove> {
        let mut turn = self.turns_played;
        for (place, played) in self.record.iter().enumerate().rev() {
            let is_box = matches!(played, Played::Score { .. });
            turn -= usize::from(is_box);
            if self.setup.is_person(Seat(turn % self.sheets.len())) {
                return if is_box { Ok(place) } else { Err(IllegalMove::NothingToUndo) };
            }
        }
        Err(IllegalMove::NothingToUndo)
    }

    /// The game as it stood when the move at `place` was about to be made.
    fn just_before(&self, place: usize) -> Result<Self, IllegalMove> {
        let mut game = Self::new(self.setup.clone(), self.seed);
        for (kept, wanted) in self.record[..place].iter().map(|played| played.parts()) {
            game.play_keeping(kept, wanted)?;
        }
        game.keep(self.record[place].parts().0)?;
        Ok(game)
    }

    fn next_dice(&self) -> Dice {
        let mut faces = cup::shake(self.seed, self.seat(), self.round(), self.table.rolls_used);
        if let Some(lying) = self.dice() {
            for place in self.kept().places() {
                faces[place] = lying.faces()[place];
            }
        }
        Dice::new(faces)
    }

    /// What the dice would score in a box of the player whose turn it is.
    pub fn offer(&self, category: Category) -> Result<u16, IllegalMove> {
        let dice = self.dice().ok_or(IllegalMove::NotRolled)?;
        self.sheet(self.seat()).offer(category, dice)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn rules(&self) -> &'static RuleSet {
        self.setup.rules()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn record(&self) -> &[Played] {
        &self.record
    }

    pub(crate) fn turns(&self) -> impl Iterator<Item = Turn<'_>> {
        let turns = self.record.split_inclusive(|played| matches!(played, Played::Score { .. }));
        turns
            .enumerate()
            .map(|(number, moves)| Turn { seat: Seat(number % self.sheets.len()), moves })
    }

    /// # Panics
    /// If `seat` comes from a game with more players.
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

    pub fn is_over(&self) -> bool {
        self.round() == self.rules().rounds()
    }

    /// `None` until the turn's first roll.
    pub fn dice(&self) -> Option<Dice> {
        self.table.dice
    }

    pub fn kept(&self) -> DieSet {
        self.table.kept
    }

    pub fn rolls_left(&self) -> u8 {
        ROLLS_PER_TURN - self.table.rolls_used
    }

    /// 1 for the highest total. Equal totals share a rank.
    pub fn rank(&self, seat: Seat) -> usize {
        let total = self.sheet(seat).total();
        1 + self.sheets.iter().filter(|other| other.total() > total).count()
    }

    /// The seats, highest total first.
    pub(crate) fn ranking(&self) -> Vec<Seat> {
        let mut seats: Vec<_> = self.setup.seats().collect();
        seats.sort_by_key(|seat| self.rank(*seat));
        seats
    }

    /// Everybody with the highest total; nobody until the game is over.
    pub fn winners(&self) -> impl Iterator<Item = Seat> {
        self.setup.seats().filter(|seat| self.is_over() && self.rank(*seat) == 1)
    }
}
