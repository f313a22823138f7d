//! The dice that stay while the others are rolled.

use super::lattice;
use crate::rules::{DICE, Dice, DieSet, Face};

/// Up to four faces, wherever they lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Keep(pub(super) u16);

impl Keep {
    /// `None` for all five, which is no move.
    pub fn of(dice: Dice, kept: DieSet) -> Option<Self> {
        let faces = kept.places().map(|place| dice.faces()[place]);
        (kept != DieSet::ALL).then(|| Self(lattice::number(faces)))
    }

    /// Rising.
    pub fn faces(self) -> &'static [Face] {
        lattice::faces(self.0)
    }

    /// Where these faces lie among `dice`. Of equal dice, those in `preferred` are taken first.
    pub fn places(self, dice: Dice, preferred: DieSet) -> DieSet {
        self.faces().iter().fold(DieSet::NONE, |taken, face| {
            let free = |place: &usize| dice.faces()[*place] == *face && !taken.contains(*place);
            preferred.places().chain(0..DICE).find(free).map_or(taken, |place| taken.toggled(place))
        })
    }
}
