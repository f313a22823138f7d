//! A set-up as people give it.

use crate::{
    rules::{Player, RuleSet, Setup, SetupError},
    words::names,
};

/// The players with their names as typed: empty, repeated or endless.
#[derive(Clone, Debug, PartialEq, glib::Boxed)]
#[boxed_type(name = "FivefoldLineup")]
pub(crate) struct Lineup {
    pub(crate) rules: &'static RuleSet,
    pub(crate) players: Vec<Player>,
}

impl Lineup {
    pub(crate) fn setup(&self) -> Result<Setup, SetupError> {
        let typed: Vec<_> = self.players.iter().map(Player::name).collect();
        let default = |index: usize| names::default_of(&self.players[index], index);
        let named = names::distinct(&typed, default).into_iter().zip(&self.players);
        Setup::new(
            self.rules,
            named.map(|(name, player)| Player::new(name, player.level())).collect(),
        )
    }
}
