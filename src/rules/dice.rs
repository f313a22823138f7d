//! Faces, the dice of a roll, and sets of them. A die's *place* is its index from the left.

use std::{fmt, str::FromStr, sync::OnceLock};

/// How many dice most rule sets have.
pub const USUAL_DICE: usize = 5;
/// The most that any rules can have.
pub const MAX_DICE: usize = 6;

/// What one die shows: 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(u8);

impl Face {
    /// The six faces, lowest first.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub(super) const HIGHEST: Self = Self(6);

    /// The face with so many pips; `None` outside 1 to 6.
    pub const fn new(pips: u8) -> Option<Self> {
        if matches!(pips, 1..=6) { Some(Self(pips)) } else { None }
    }

    pub const fn pips(self) -> u8 {
        self.0
    }

    /// 0, 1 or 2. Opposite faces share a color.
    pub fn color(self) -> usize {
        self.index().min(5 - self.index())
    }

    /// The face's index in [`Face::ALL`].
    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

/// The dice of a roll, from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dice {
    /// Ones past `count`.
    faces: [Face; MAX_DICE],
    count: u8,
}

impl Dice {
    /// Faces past [`MAX_DICE`] are left out.
    pub fn new(faces: impl IntoIterator<Item = Face>) -> Self {
        let mut dice = Self { faces: [Face(1); MAX_DICE], count: 0 };
        for (own, face) in dice.faces.iter_mut().zip(faces) {
            *own = face;
            dice.count += 1;
        }
        dice
    }

    /// Reads `11666`, `1,1,6,6,6` or `1 1 6 6 6`, which must be `count` dice.
    pub fn parse(text: &str, count: usize) -> Result<Self, DiceError> {
        let mut faces = Vec::new();
        for character in text.chars().filter(|own| *own != ',' && !own.is_whitespace()) {
            let face = character.to_digit(10).and_then(|pips| Face::new(pips as u8));
            faces.push(face.ok_or(DiceError::NotAFace(character))?);
        }
        if faces.len() != count {
            return Err(DiceError::WrongCount(faces.len()));
        }
        Ok(Self::new(faces))
    }

    /// The rolls of `count` dice that differ in more than their order, each lowest first.
    pub(super) fn distinct(count: usize) -> &'static [Self] {
        static BY_COUNT: [OnceLock<Vec<Dice>>; MAX_DICE + 1] = [const { OnceLock::new() }; _];
        let roll = |number: usize| {
            Self::new((0..count as u32).map(|place| Face::ALL[number / 6_usize.pow(place) % 6]))
        };
        let every_roll = (0..6_usize.pow(count as u32)).map(roll);
        BY_COUNT[count].get_or_init(|| every_roll.filter(|dice| dice.faces().is_sorted()).collect())
    }

    pub fn faces(&self) -> &[Face] {
        &self.faces[..self.count.into()]
    }

    pub fn all(self) -> DieSet {
        DieSet::first(self.count.into())
    }

    pub(crate) fn total(self) -> u16 {
        self.faces().iter().map(|face| u16::from(face.0)).sum()
    }

    /// The face, if all dice show the same one.
    pub(crate) fn all_alike(self) -> Option<Face> {
        let first = self.faces[0];
        self.faces().iter().all(|face| *face == first).then_some(first)
    }

    /// How many dice show each face, by [`Face::index`].
    pub fn counts(self) -> [u8; 6] {
        let mut counts = [0; 6];
        for face in self.faces() {
            counts[face.index()] += 1;
        }
        counts
    }
}

/// Why a text is not a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiceError {
    #[error("no die shows {0}")]
    NotAFace(char),
    #[error("a roll does not have {0} dice")]
    WrongCount(usize),
}

/// A roll of five dice.
impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        Self::parse(text, USUAL_DICE)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.faces().iter().try_for_each(|face| write!(out, "{}", face.0))
    }
}

/// Some of the dice, by their places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DieSet(u8);

impl DieSet {
    pub const NONE: Self = Self(0);

    pub(super) fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub fn contains(self, place: usize) -> bool {
        place < MAX_DICE && self.0 & (1 << place) != 0
    }

    /// The set with `place` added or taken away.
    pub fn toggled(self, place: usize) -> Self {
        if place < MAX_DICE { Self(self.0 ^ (1 << place)) } else { self }
    }

    pub(super) fn within(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Lowest first.
    pub fn places(self) -> impl Iterator<Item = usize> {
        (0..MAX_DICE).filter(move |place| self.contains(*place))
    }
}

/// Places past [`MAX_DICE`] are left out.
impl FromIterator<usize> for DieSet {
    fn from_iter<Places: IntoIterator<Item = usize>>(places: Places) -> Self {
        let valid = places.into_iter().filter(|place| *place < MAX_DICE);
        Self(valid.fold(0, |bits, place| bits | 1 << place))
    }
}
