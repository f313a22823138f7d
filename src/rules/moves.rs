//! What a player can ask for, why it can be refused, and what is recorded.

use super::{Category, Dice, DieSet, Entry, Level};

/// Who plays a seat's turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Attendance {
    /// Its own player.
    #[default]
    Present,
    /// A computer, in place of a person.
    StandIn(Level),
    /// Nobody. Its player neither wins nor loses.
    Left,
}

impl Attendance {
    /// A stand-in who plays about as well as most people.
    pub const AWAY: Self = Self::StandIn(Level::Medium);
}

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Keeps exactly these dice. It is not recorded, and can be changed until the next roll.
    Keep(DieSet),
    /// Rolls the dice that are not kept.
    Roll,
    /// Fills a box and ends the turn.
    Score(Category),
    /// Opens the seat's last turn again, with the same dice, whatever the others have done since.
    /// Allowed until its player next rolls, and with real dice at any time.
    TakeBack,
    /// Takes back the turn that `Game::seat_to_undo` gives.
    Undo,
    /// Has the seat's player leave, come back, or hand over to a computer. A latecomer who leaves
    /// before their first move is forgotten.
    Attend(Attendance),
    /// Changes the seat's head start, at any time until the game is over.
    HeadStart(u16),
    /// With real dice, in place of [`Move::Roll`]: what all of them show after a roll.
    Enter(Dice),
    /// With real dice: takes back the turn's last roll.
    UndoRoll,
    /// With real dice: fills a box whatever dice have been entered, and ends the turn.
    Write(Entry),
    /// With real dice: replaces one of the seat's turns, and works out its later ones anew. Open to
    /// every seat at any time.
    Correct(Correction),
}

/// With real dice: another entry in place of one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Correction {
    /// The box that the turn filled.
    pub wrong: Category,
    /// What the turn should have put on the sheet.
    pub entry: Entry,
    /// By the box that a later turn filled.
    choices: [Option<Entry>; Category::COUNT],
}

impl Correction {
    /// Later turns take the first of their options.
    pub fn new(wrong: Category, entry: Entry) -> Self {
        Self { wrong, entry, choices: [None; Category::COUNT] }
    }

    /// Has the later turn that filled a box become `entry`, if that is among its options.
    pub fn choose(&mut self, later: Category, entry: Entry) {
        self.choices[later as usize] = Some(entry);
    }

    pub(super) fn choice(&self, later: Category) -> Option<Entry> {
        self.choices[later as usize]
    }
}

/// What choosing a box does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxUse {
    /// The dice go in it, for so many points.
    Score(u16),
    /// A score of real dice is written in it.
    Write,
    /// Its score of real dice is corrected.
    Correct,
}

/// A recorded move, with the dice that were kept when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Played {
    /// `dice` are all of them, after the roll.
    Roll { kept: DieSet, dice: Dice },
    /// A box, which ended the turn. Undo restores what was `kept` at the time.
    Score { kept: DieSet, category: Category },
    /// A roll of real dice.
    Entered(Dice),
    /// A box that was filled without dice, which ended the turn.
    Written(Entry),
}

impl Played {
    /// The dice that were kept, and the move made with them.
    pub fn parts(self) -> (DieSet, Move) {
        match self {
            Self::Roll { kept, .. } => (kept, Move::Roll),
            Self::Score { kept, category } => (kept, Move::Score(category)),
            Self::Entered(dice) => (DieSet::NONE, Move::Enter(dice)),
            Self::Written(entry) => (DieSet::NONE, Move::Write(entry)),
        }
    }

    /// The box, if the move filled one.
    pub(crate) fn category(self) -> Option<Category> {
        match self {
            Self::Score { category, .. } | Self::Written(Entry { category, .. }) => Some(category),
            Self::Roll { .. } | Self::Entered(_) => None,
        }
    }
}
