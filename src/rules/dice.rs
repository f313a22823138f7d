//! Faces, the five dice, and sets of them. A die's *place* is its index from the left, 0 to 4.

use std::{fmt, str::FromStr, sync::LazyLock};

/// How many dice a game has.
pub const DICE: usize = 5;

/// What one die shows: 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(u8);

impl Face {
    /// The six faces, lowest first.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The face with so many pips; `None` outside 1 to 6.
    pub const fn new(pips: u8) -> Option<Self> {
        if matches!(pips, 1..=6) { Some(Self(pips)) } else { None }
    }

    /// The number that the face shows.
    pub const fn pips(self) -> u8 {
        self.0
    }

    /// 0, 1 or 2. Opposite faces share a color.
    pub fn color(self) -> usize {
        self.index().min(5 - self.index())
    }

    /// The face's index in [`Face::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

/// The five dice, from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dice([Face; DICE]);

impl Dice {
    /// Dice that show these faces.
    pub const fn new(faces: [Face; DICE]) -> Self {
        Self(faces)
    }

    /// The 252 rolls that differ in more than their order, each in rising order.
    pub fn distinct() -> &'static [Self] {
        static DISTINCT: LazyLock<Vec<Dice>> = LazyLock::new(|| {
            let roll_numbered = |number: usize| {
                std::array::from_fn(|place| Face::ALL[number / 6_usize.pow(place as u32) % 6])
            };
            (0..6_usize.pow(DICE as u32))
                .map(roll_numbered)
                .filter(|faces| faces.is_sorted())
                .map(Dice)
                .collect()
        });
        &DISTINCT
    }

    /// The faces, from left to right.
    pub const fn faces(self) -> [Face; DICE] {
        self.0
    }

    /// The sum of all five dice.
    pub fn total(self) -> u16 {
        self.0.iter().map(|face| u16::from(face.0)).sum()
    }

    /// The face, if all five dice show the same one.
    pub fn all_alike(self) -> Option<Face> {
        self.0.iter().all(|face| *face == self.0[0]).then_some(self.0[0])
    }

    /// How many dice show each face, by [`Face::index`].
    pub fn counts(self) -> [u8; 6] {
        let mut counts = [0; 6];
        for face in self.0 {
            counts[face.index()] += 1;
        }
        counts
    }
}

/// Why a text is not five dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiceError {
    /// A character is neither a separator nor a digit from 1 to 6.
    #[error("no die shows {0}")]
    NotAFace(char),
    /// The text has this many faces instead of five.
    #[error("{0} dice instead of five")]
    WrongCount(usize),
}

/// Reads `11666`, `1,1,6,6,6` or `1 1 6 6 6`.
impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let faces = text
            .chars()
            .filter(|character| *character != ',' && !character.is_whitespace())
            .map(|character| {
                character
                    .to_digit(10)
                    .and_then(|pips| Face::new(pips as u8))
                    .ok_or(DiceError::NotAFace(character))
            })
            .collect::<Result<Vec<_>, _>>()?;
        let count = faces.len();
        faces.try_into().map(Self).map_err(|_| DiceError::WrongCount(count))
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|face| write!(out, "{}", face.0))
    }
}

/// Some of the five dice, by their places from 0 to 4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DieSet(u8);

impl DieSet {
    /// No dice.
    pub const NONE: Self = Self(0);
    /// All five dice.
    pub const ALL: Self = Self((1 << DICE) - 1);

    /// Whether the die at `place` is in the set.
    pub fn contains(self, place: usize) -> bool {
        place < DICE && self.0 & (1 << place) != 0
    }

    /// The set with `place` added or taken away.
    pub fn toggled(self, place: usize) -> Self {
        if place < DICE { Self(self.0 ^ (1 << place)) } else { self }
    }

    /// The dice that are not in the set.
    pub fn complement(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }

    /// How many dice are in the set.
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The places of the dice in the set, lowest first.
    pub fn places(self) -> impl Iterator<Item = usize> {
        (0..DICE).filter(move |place| self.contains(*place))
    }
}

/// Places past the fifth are left out.
impl FromIterator<usize> for DieSet {
    fn from_iter<Places: IntoIterator<Item = usize>>(places: Places) -> Self {
        let valid = places.into_iter().filter(|place| *place < DICE);
        Self(valid.fold(0, |bits, place| bits | 1 << place))
    }
}
