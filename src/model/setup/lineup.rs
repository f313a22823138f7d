//! A set-up as people give it.

use crate::{
    rules::{Player, RuleSet, Setup, SetupError},
    words::players,
};

/// The rules, and the players with their names as typed: perhaps empty, repeated or endless.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lineup {
    pub(crate) rules: &'static RuleSet,
    pub(crate) players: Vec<Player>,
    pub(crate) real_dice: bool,
}

impl Lineup {
    /// Gives every player a name of their own.
    pub(crate) fn to_setup(&self) -> Result<Setup, SetupError> {
        let names = players::unique_names(&self.players).into_iter();
        let named =
            names.zip(&self.players).map(|(name, player)| Player::new(name, player.level()));
        let setup = Setup::new(self.rules, named.collect())?;
        if self.real_dice { setup.with_real_dice() } else { Ok(setup) }
    }
}
