//! What the seeded tests of the store, the models and the widgets play.

use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::rules::{Game, Move};

/// A move of any kind, legal or not.
pub(crate) fn random_move(game: &Game, random: &mut ChaCha8Rng) -> Move {
    let category = game.rules().boxes().choose(random).unwrap().category();
    let kept = game.rules().all_dice().places().filter(|_| random.random_bool(0.7)).collect();
    *[Move::Roll, Move::Keep(kept), Move::Score(category), Move::Undo].choose(random).unwrap()
}
