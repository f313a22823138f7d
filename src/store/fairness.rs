//! Whether the dice are fair: each player's count of every face.

use std::{cmp::Reverse, collections::HashMap};

use super::{
    SavedGame,
    identity::{Identity, identities},
};
use crate::rules::Played;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct FaceCounts(pub(crate) [u32; 6]);

/// Everybody who has rolled the game's own dice, whoever rolled most first. A kept die is not counted again.
pub(crate) fn face_counts<'a>(
    games: impl Iterator<Item = &'a SavedGame>,
) -> Vec<(Identity, FaceCounts)> {
    let mut players: HashMap<Identity, FaceCounts> = HashMap::new();
    for game in games.map(|saved| &saved.game).filter(|game| !game.setup().has_real_dice()) {
        let seated = identities(game.setup());
        for turn in game.turns() {
            let counts = players.entry(seated[turn.seat.index()].clone()).or_default();
            for played in turn.moves {
                if let Played::Roll { kept, dice } = played {
                    for place in kept.complement().places() {
                        counts.0[dice.faces()[place].index()] += 1;
                    }
                }
            }
        }
    }
    let mut players: Vec<_> = players.into_iter().collect();
    players.sort_by_cached_key(|(player, counts)| (Reverse(counts.dice()), player.clone()));
    players
}

impl FaceCounts {
    pub(crate) fn dice(self) -> u32 {
        self.0.iter().sum()
    }

    pub(crate) fn expected(self) -> f64 {
        f64::from(self.dice()) / 6.0
    }

    /// How often fair dice come out at least this uneven, by Pearson's χ² test. `None` below ten
    /// expected of each face, where the test says little.
    pub(crate) fn p_value(self) -> Option<f64> {
        let expected = self.expected();
        if expected < 10.0 {
            return None;
        }
        let squares = self.0.iter().map(|count| (f64::from(*count) - expected).powi(2) / expected);
        // With five degrees of freedom the tail is Q(5/2, χ²/2), taken here from its series.
        let half = (squares.sum::<f64>() / 2.0).min(50.0);
        let first = half.powf(2.5) * (-half).exp() / (1.875 * std::f64::consts::PI.sqrt());
        let terms = (0..200).scan(first, |term, step| {
            Some(std::mem::replace(term, *term * half / (3.5 + f64::from(step))))
        });
        Some((1.0 - terms.sum::<f64>()).max(0.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{DieSet, Game, Move, Player, RuleSet, Setup};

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

    #[test]
    fn only_dice_that_were_rolled_are_counted() {
        let mut game =
            Game::new(Setup::new(RuleSet::standard(), vec![Player::person("Ada")]).unwrap(), 1);
        // 16226, then 4 _ 2 1 _.
        game.play(game.seat(), Move::Roll).unwrap();
        game.play_keeping(DieSet::from_iter([1, 4]), Move::Roll).unwrap();
        let ada = identities(game.setup()).remove(0);
        let counts = face_counts([SavedGame::new(game)].iter());
        assert_eq!(counts, [(ada, FaceCounts([2, 3, 0, 1, 0, 2]))]);
    }
}
