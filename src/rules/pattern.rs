//! What a box asks of the dice.

use super::{Dice, Face};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// However many dice show this face.
    Showing(Face),
    /// At least this many alike.
    Alike(u8),
    /// Three of one face and two of another.
    FullHouse,
    /// This many faces in a row, anywhere.
    Run(usize),
    Anything,
}

impl Pattern {
    /// The sum of the dice that make up the pattern, or `None` if it is not met.
    pub(super) fn find_in(self, dice: Dice) -> Option<u16> {
        let counts = dice.counts();
        let worth = |face: Face, count: u8| u16::from(face.pips() * count);
        let whole_roll = |met: bool| met.then(|| dice.total());
        let mut highest_first = Face::ALL.into_iter().rev();
        match self {
            Self::Showing(face) => Some(worth(face, counts[face.index()])),
            Self::Alike(count) => highest_first
                .find(|face| counts[face.index()] >= count)
                .map(|face| worth(face, count)),
            Self::FullHouse => whole_roll(counts.contains(&3) && counts.contains(&2)),
            Self::Run(length) => whole_roll(counts.windows(length).any(|run| !run.contains(&0))),
            Self::Anything => whole_roll(true),
        }
    }
}
