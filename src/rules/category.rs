//! The kinds of box that a score sheet can have.

use super::Face;

/// A box on the score sheet. What it scores is up to the [`RuleSet`](super::RuleSet).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Category {
    /// The upper box that adds the ones.
    Aces,
    /// The upper box that adds the twos.
    Twos,
    /// The upper box that adds the threes.
    Threes,
    /// The upper box that adds the fours.
    Fours,
    /// The upper box that adds the fives.
    Fives,
    /// The upper box that adds the sixes.
    Sixes,
    /// Two dice alike.
    OnePair,
    /// Pairs of two different faces.
    TwoPairs,
    /// Two pairs of one color.
    TwoPairsSameColor,
    /// At least three dice alike.
    ThreeOfAKind,
    /// At least four dice alike.
    FourOfAKind,
    /// Three of one face and two of another.
    FullHouse,
    /// A full house of one color.
    FullHouseSameColor,
    /// The shorter or lower run of faces.
    SmallStraight,
    /// The longer or higher run of faces.
    LargeStraight,
    /// All five dice of one color.
    Flush,
    /// Five dice alike.
    Yahtzee,
    /// Any dice.
    Chance,
}

impl Category {
    /// The six upper boxes, which every rule set has.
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

    pub const fn is_upper(self) -> bool {
        self.face().is_some()
    }
}
