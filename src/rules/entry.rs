//! A score that is written down without the dice, as on paper, and its correction.

use super::Category;

/// What a turn with real dice puts on the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    /// The box.
    pub category: Category,
    /// What is written in it.
    pub points: u16,
    /// Whether the dice were five alike that earn the Yahtzee bonus.
    pub earns_bonus: bool,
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
