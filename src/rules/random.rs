//! The seeded random numbers behind every roll.

use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{DICE, Face, Seat};

/// A seed for a new game, below 2⁵³ so that every JSON reader keeps it exact.
pub fn random_seed() -> u64 {
    rand::rng().random_range(0..1 << 53)
}

/// The five faces that one roll gives. The caller puts kept dice back in their places.
///
/// Each roll of a game has its own stream of the game's one generator, so nothing that a player
/// does changes it. Saved games depend on these exact values.
pub(super) fn roll_faces(seed: u64, seat: Seat, round: usize, roll: u8) -> [Face; DICE] {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut generator = ChaCha8Rng::from_seed(key);
    generator.set_stream((seat.index() as u64) << 16 | (round as u64) << 8 | u64::from(roll));
    std::array::from_fn(|_| random_face(&mut generator))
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
