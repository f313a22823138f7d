//! Five alike, once the Yahtzee box is filled.

use super::Category;

/// A rule set's joker rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Joker {
    /// Earned if the Yahtzee box holds points. It belongs to no box.
    pub(crate) bonus: u16,
    /// Whether the rules choose the box.
    pub(crate) forced: bool,
}

/// Where the joker rule sends five alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Forced {
    /// The upper box of the dice's face, which is open.
    OwnUpperBox(Category),
    /// Any open lower box, because their own upper box is filled.
    AnyLowerBox,
    /// Any open upper box, for a 0, because every lower box is filled too.
    ZeroInAnUpperBox,
}

impl Forced {
    pub(super) fn allows(self, category: Category) -> bool {
        match self {
            Self::OwnUpperBox(own) => category == own,
            Self::AnyLowerBox => category.face().is_none(),
            Self::ZeroInAnUpperBox => true,
        }
    }
}
