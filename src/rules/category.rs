//! The kinds of box that a score sheet can have.

use super::Face;

/// A box on the score sheet. What it scores is up to the [`RuleSet`](super::RuleSet).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Category {
    Aces,
    Twos,
    Threes,
    Fours,
    Fives,
    Sixes,
    OnePair,
    TwoPairs,
    TwoPairsSameColor,
    ThreeOfAKind,
    FourOfAKind,
    FullHouse,
    FullHouseSameColor,
    SmallStraight,
    LargeStraight,
    Flush,
    Yahtzee,
    Chance,
}

impl Category {
    pub const UPPER: [Self; 6] =
        [Self::Aces, Self::Twos, Self::Threes, Self::Fours, Self::Fives, Self::Sixes];
    pub(super) const COUNT: usize = Self::Chance as usize + 1;

    /// The name in files and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Aces => "aces",
            Self::Twos => "twos",
            Self::Threes => "threes",
            Self::Fours => "fours",
            Self::Fives => "fives",
            Self::Sixes => "sixes",
            Self::OnePair => "one-pair",
            Self::TwoPairs => "two-pairs",
            Self::TwoPairsSameColor => "two-pairs-same-color",
            Self::ThreeOfAKind => "three-of-a-kind",
            Self::FourOfAKind => "four-of-a-kind",
            Self::FullHouse => "full-house",
            Self::FullHouseSameColor => "full-house-same-color",
            Self::SmallStraight => "small-straight",
            Self::LargeStraight => "large-straight",
            Self::Flush => "flush",
            Self::Yahtzee => "yahtzee",
            Self::Chance => "chance",
        }
    }

    /// The face that an upper box counts; `None` for a lower box.
    pub const fn face(self) -> Option<Face> {
        Face::new(self as u8 + 1)
    }
}
