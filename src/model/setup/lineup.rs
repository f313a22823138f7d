//! A set-up as people give it.

use crate::{
    history::identity::{Identity, Name, identities},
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

    /// Both names may be those of an unnamed seat. `None` if nobody here is to have a new name.
    pub(crate) fn renamed(mut self, from: &str, to: &str) -> Option<Self> {
        if from == to {
            return None;
        }
        let seated = identities(&self.to_setup().ok()?);
        let [old, new] = [from, to].map(Identity::of_person);
        let seat = seated.iter().position(|player| *player == old)?;
        if new != old && seated.contains(&new) {
            return None;
        }
        let is_unnamed = new.name == Name::Seat(seat);
        self.players[seat] = Player::person(if is_unnamed { "" } else { to });
        Some(self)
    }
}
