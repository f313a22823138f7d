//! Where the dice of a game come from, and the seeded random numbers behind every roll.

use jiff::civil::Date;
use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{Face, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DiceSource {
    /// The program rolls them, from a seed that nobody knows.
    Random,
    /// Somebody has chosen the seed, and so may know the dice.
    Chosen,
    /// Everybody has the same on one day. The last box of such a game is final.
    Daily(Daily),
    /// The players roll real dice, and enter what they show.
    Real,
}

/// A daily game names its own day, so that no later change of the clock or the time zone moves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Daily {
    pub day: Date,
    /// Whether it was begun after its day.
    pub is_late: bool,
    /// Whether its player had begun that day's game before, and so knew the dice.
    pub is_replay: bool,
}

impl Daily {
    pub fn rules() -> &'static RuleSet {
        RuleSet::official()
    }

    /// The game of `day`, if it is begun `today`. `None` if that day is still to come.
    pub fn begun(day: Date, today: Date) -> Option<Self> {
        let daily = Self { day, is_late: day < today, is_replay: false };
        (day <= today && day.year() > 0).then_some(daily)
    }

    /// 20261225 on 25 December 2026.
    pub fn seed(self) -> u64 {
        let parts = [self.day.year(), self.day.month().into(), self.day.day().into()];
        parts.into_iter().fold(0, |seed, part| seed * 100 + u64::from(part.unsigned_abs()))
    }
}

/// A seed for a new game, below 2⁵³ so that every JSON reader keeps it exact.
pub fn random_seed() -> u64 {
    rand::rng().random_range(0..1 << 53)
}

/// The faces that one roll gives, for as many dice as there are. The caller puts kept dice back in their places.
///
/// Each roll of a game has its own stream of the game's one generator, so nothing that a player
/// does changes it. Saved games depend on these exact values.
pub(super) fn roll_faces(
    seed: u64,
    seat: usize,
    round: usize,
    roll: u8,
) -> impl Iterator<Item = Face> {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut generator = ChaCha8Rng::from_seed(key);
    generator.set_stream((seat as u64) << 16 | (round as u64) << 8 | u64::from(roll));
    std::iter::repeat_with(move || random_face(&mut generator))
}

/// Draws three bits until they are a face. Unlike `random_range`, this cannot change with a
/// release of `rand`.
fn random_face(generator: &mut ChaCha8Rng) -> Face {
    loop {
        if let Some(face) = Face::new((generator.next_u32() & 7) as u8) {
            return face;
        }
    }
}
