//! What a box asks of the dice.

use super::{Dice, Face};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    /// However many dice show this face.
    Showing(Face),
    /// At least this many alike.
    Alike(u8),
    /// Pairs of two different faces.
    TwoPairs,
    /// Two pairs of one color; four alike count too.
    PairsOfOneColor,
    /// Three of one face and two of another.
    FullHouse {
        or_five_alike: bool,
    },
    FullHouseOfOneColor {
        or_five_alike: bool,
    },
    /// Five faces in a row, the lowest with this many pips.
    FiveFrom(usize),
    OneColor,
    /// This many faces in a row, anywhere.
    Run(usize),
    Anything,
}

impl Pattern {
    pub(super) fn needs_colors(self) -> bool {
        matches!(self, Self::PairsOfOneColor | Self::FullHouseOfOneColor { .. } | Self::OneColor)
    }

    /// The sum of the dice that make up the pattern, or `None` if it is not met.
    pub(super) fn find_in(self, dice: Dice) -> Option<u16> {
        let counts = dice.counts();
        let worth = |face: Face, count: u8| u16::from(face.pips() * count);
        let whole_roll = |met: bool| met.then(|| dice.total());
        let mut highest_first = Face::ALL.into_iter().rev();
        let full_house = |or_five_alike: bool| {
            (counts.contains(&3) && counts.contains(&2)) || (or_five_alike && counts.contains(&5))
        };
        let one_color = dice.faces().iter().all(|face| face.color() == dice.faces()[0].color());
        match self {
            Self::Showing(face) => Some(worth(face, counts[face.index()])),
            Self::Alike(count) => highest_first
                .find(|face| counts[face.index()] >= count)
                .map(|face| worth(face, count)),
            Self::TwoPairs => {
                let mut pairs = highest_first.filter(|face| counts[face.index()] >= 2);
                Some(worth(pairs.next()?, 2) + worth(pairs.next()?, 2))
            }
            Self::PairsOfOneColor => {
                whole_roll((0..3).any(|color| counts[color] / 2 + counts[5 - color] / 2 == 2))
            }
            Self::FullHouse { or_five_alike } => whole_roll(full_house(or_five_alike)),
            Self::FullHouseOfOneColor { or_five_alike } => {
                whole_roll(one_color && full_house(or_five_alike))
            }
            Self::FiveFrom(lowest) => whole_roll(!counts[lowest - 1..][..5].contains(&0)),
            Self::OneColor => whole_roll(one_color),
            Self::Run(length) => whole_roll(counts.windows(length).any(|run| !run.contains(&0))),
            Self::Anything => whole_roll(true),
        }
    }
}
