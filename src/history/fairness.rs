//! Whether the dice are fair: each player's count of every face.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::{identity::Identity, past_game::PastGame};
use crate::rules::{Face, Played, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FaceCounts(pub [u32; 6]);

/// Where in a seed's dice one die lies: its seat, round, roll and place.
type DiePosition = (Seat, usize, usize, usize);

/// Everybody who has rolled the game's own dice, whoever rolled most first. A kept die is not
/// counted again, nor one that the same seed has given them before.
pub fn face_counts<'a>(games: impl Iterator<Item = &'a PastGame>) -> Vec<(Identity, FaceCounts)> {
    let mut games: Vec<_> = games.filter(|game| !game.setup().has_real_dice()).collect();
    games.sort_unstable_by_key(|game| game.seed());
    let mut players: HashMap<&Identity, FaceCounts> = HashMap::new();
    for same_seed in games.chunk_by(|one, other| one.seed() == other.seed()) {
        let mut seen = HashSet::new();
        for game in same_seed {
            for (player, result) in game.results().filter(|(_, result)| result.turns > 0) {
                let counts = players.entry(player).or_default();
                for (position, face) in rolled_dice(game, result.seat) {
                    if same_seed.len() == 1 || seen.insert((player, position)) {
                        counts.0[face.index()] += 1;
                    }
                }
            }
        }
    }
    let mut players: Vec<_> =
        players.into_iter().map(|(player, counts)| (player.clone(), counts)).collect();
    players.sort_by_cached_key(|(player, counts)| (Reverse(counts.dice()), player.clone()));
    players
}

fn rolled_dice(game: &PastGame, seat: Seat) -> Vec<(DiePosition, Face)> {
    let mut rolled = Vec::new();
    for (round, turn) in game.turns().filter(|turn| turn.seat == seat).enumerate() {
        for (roll, played) in turn.moves.iter().enumerate() {
            if let Played::Roll { kept, dice } = played {
                let die = |place| ((seat, round, roll, place), dice.faces()[place]);
                rolled.extend(dice.all().without(*kept).places().map(die));
            }
        }
    }
    rolled
}

impl FaceCounts {
    pub fn dice(self) -> u32 {
        self.0.iter().sum()
    }

    pub fn expected(self) -> f64 {
        f64::from(self.dice()) / 6.0
    }

    /// How often fair dice come out at least this uneven, by Pearson's χ² test. `None` below ten
    /// expected of each face, where the test says little.
    pub fn p_value(self) -> Option<f64> {
        let expected = self.expected();
        if expected < 10.0 {
            return None;
        }
        let squares = self.0.iter().map(|count| (f64::from(*count) - expected).powi(2) / expected);
        // With five degrees of freedom the tail is Q(5/2, χ²/2), taken here from its series.
        let half = (squares.sum::<f64>() / 2.0).min(50.0);
        let gamma_of_seven_halves = 1.875 * std::f64::consts::PI.sqrt();
        let mut term = half.powf(2.5) * (-half).exp() / gamma_of_seven_halves;
        let mut more_even = 0.0;
        for step in 0..200 {
            more_even += term;
            term *= half / (3.5 + f64::from(step));
        }
        Some((1.0 - more_even).max(0.0))
    }
}

#[test]
fn the_p_value_agrees_with_the_tables() {
    let chance =
        |gap: u32| FaceCounts([100 + gap, 100 - gap, 100, 100, 100, 100]).p_value().unwrap();
    // χ² of 0, 2, 8 and 200.
    for (gap, known) in [(0, 1.0), (10, 0.8491), (20, 0.1562), (100, 0.0)] {
        assert!((chance(gap) - known).abs() < 1e-4, "{gap}: {}", chance(gap));
    }
    assert_eq!(FaceCounts([50, 0, 0, 0, 0, 0]).p_value(), None);
}
