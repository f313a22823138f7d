//! The code that lets a visitor in, and the secret that holds a seat.

use rand::RngExt;

/// No vowels, so that it spells nothing, and nothing that looks like a digit.
const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH: usize = 6;

#[derive(Clone)]
pub(super) struct Secret(String);

impl Secret {
    pub(super) fn code() -> Self {
        let letter = |_| char::from(LETTERS[rand::rng().random_range(..LETTERS.len())]);
        Self((0..CODE_LENGTH).map(letter).collect())
    }

    pub(super) fn for_a_seat() -> Self {
        Self(format!("{:032x}", rand::random::<u128>()))
    }

    /// Takes as long for a near miss as for any other.
    pub(super) fn is(&self, guess: &str) -> bool {
        constant_time_eq::constant_time_eq(self.0.as_bytes(), guess.as_bytes())
    }

    pub(super) fn reveal(&self) -> &str {
        &self.0
    }
}
