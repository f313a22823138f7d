//! Who one plays with, as New Game's three large buttons put it.

use crate::rules::{Level, Player};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "FivefoldCompany")]
pub(crate) enum Company {
    Solo,
    #[default]
    Friends,
    Computer,
}

impl Company {
    pub(super) fn of(players: &[Player]) -> Self {
        match players {
            _ if !players.iter().all(Player::is_person) => Self::Computer,
            [_] => Self::Solo,
            _ => Self::Friends,
        }
    }

    /// The nearest to `players` in this company.
    pub(super) fn seat(self, players: &[Player]) -> Vec<Player> {
        let mut people: Vec<_> =
            players.iter().filter(|player| player.is_person()).cloned().collect();
        let count = if self == Self::Friends { people.len().max(2) } else { 1 };
        people.resize(count, Player::person(""));
        people.extend((self == Self::Computer).then(|| Player::computer("", Level::Medium)));
        people
    }
}
