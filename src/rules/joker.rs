//! Five alike, once the Yahtzee box is filled.

use super::Category;

/// A rule set's joker rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Joker {
    None,
    /// Once their own upper box is filled too, they meet the pattern of any lower box.
    Free,
    /// The same, and the rules choose the box.
    Forced,
    /// If the Yahtzee box holds points, they score the most that any open box can.
    Maximum,
}

impl Joker {
    pub const ALL: [Self; 4] = [Self::None, Self::Free, Self::Forced, Self::Maximum];

    /// The name in files.
    pub const fn id(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Free => "free",
            Self::Forced => "forced",
            Self::Maximum => "maximum",
        }
    }
}

/// Where the joker rule sends five alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
            Self::AnyLowerBox => !category.is_upper(),
            Self::ZeroInAnUpperBox => true,
        }
    }
}
