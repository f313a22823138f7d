//! The code that lets a visitor in, and the secret that holds a seat.

use rand::RngExt;

/// No vowels, so that it spells nothing, and nothing that looks like a digit.
const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH: usize = 6;
const HEX_DIGITS_OF_A_SEAT: usize = 32;

#[derive(Clone)]
pub(super) struct Secret(String);

impl Secret {
    pub(super) fn new_code() -> Self {
        let letter = |_| char::from(LETTERS[rand::rng().random_range(..LETTERS.len())]);
        Self((0..CODE_LENGTH).map(letter).collect())
    }

    pub(super) fn read_code(text: &str) -> Option<Self> {
        let is_code = text.len() == CODE_LENGTH && text.bytes().all(|one| LETTERS.contains(&one));
        is_code.then(|| Self(text.to_owned()))
    }

    /// The page makes it, so that it has its seat even if the answer is lost.
    pub(super) fn read_for_a_seat(text: &str) -> Option<Self> {
        let is_hex = text.bytes().all(|one| one.is_ascii_hexdigit());
        (is_hex && text.len() == HEX_DIGITS_OF_A_SEAT).then(|| Self(text.to_owned()))
    }

    /// Takes as long for a near miss as for any other.
    pub(super) fn is(&self, guess: &str) -> bool {
        constant_time_eq::constant_time_eq(self.0.as_bytes(), guess.as_bytes())
    }

    pub(super) fn reveal(&self) -> &str {
        &self.0
    }
}

impl PartialEq for Secret {
    fn eq(&self, other: &Self) -> bool {
        self.is(&other.0)
    }
}
