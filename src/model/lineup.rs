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
        let names = names::distinct(&typed, names::default_for);
        Setup::new(self.rules, names.into_iter().map(Player::person).collect())
    }
}
