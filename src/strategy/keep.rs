//! The dice that stay while the others are rolled.

use super::handfuls;
use crate::rules::{DICE, Dice, DieSet, Face};

/// The faces of up to four kept dice, in no particular places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Keep(pub(super) u16);

impl Keep {
    pub(super) const NONE: Self = Self(0);

    /// The faces of the `kept` dice; `None` for all five, which is no move.
    pub fn of(dice: Dice, kept: DieSet) -> Option<Self> {
        let faces = kept.places().map(|place| dice.faces()[place]);
        (kept != DieSet::ALL).then(|| Self(handfuls::number(faces)))
    }

    /// The faces, lowest first.
    pub fn faces(self) -> &'static [Face] {
        handfuls::faces(self.0)
    }

    /// Where these faces lie among `dice`. Of equal dice, those in `preferred` are taken first.
    pub fn places(self, dice: Dice, preferred: DieSet) -> DieSet {
        self.faces().iter().fold(DieSet::NONE, |taken, face| {
            let free = |place: &usize| dice.faces()[*place] == *face && !taken.contains(*place);
            preferred.places().chain(0..DICE).find(free).map_or(taken, |place| taken.toggled(place))
        })
    }
}
