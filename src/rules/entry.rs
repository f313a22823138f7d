//! A score that is written down without the dice, as on paper.

use super::Category;

/// What a turn with real dice puts on the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Entry {
    /// The box.
    pub category: Category,
    /// What is written in it.
    pub points: u16,
    /// Whether the dice were five alike that earn the Yahtzee bonus.
    pub earns_bonus: bool,
}
