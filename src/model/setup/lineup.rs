//! A set-up as people give it: its players, the kind of game that they make, and names to offer.

use crate::{
    history::{
        History, PastGame,
        identity::{Identity, Name, identities},
    },
    rules::{DiceSource, Level, MAX_PLAYERS, Player, RuleSet, Setup, SetupError},
    words::{players, typed::sanitize_name},
};

/// The rules, and the players with their names as typed: perhaps empty, repeated or endless.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lineup {
    pub(crate) rules: RuleSet,
    pub(crate) players: Vec<Player>,
    pub(crate) dice_source: DiceSource,
}

impl Lineup {
    /// `wants_real_dice` is a switch that the person has set. It counts only among people.
    pub(crate) fn new(rules: RuleSet, players: Vec<Player>, wants_real_dice: bool) -> Self {
        let is_real = wants_real_dice && players.iter().all(Player::is_person);
        let dice_source = if is_real { DiceSource::Real } else { DiceSource::Random };
        Self { rules, players, dice_source }
    }

    /// Gives every player a name of their own. Whoever plays alone has no head start.
    pub(crate) fn to_setup(&self) -> Result<Setup, SetupError> {
        let mut players = players::with_unique_names(&self.players);
        if let [alone] = &mut players[..] {
            alone.head_start = 0;
        }
        Setup::new(&self.rules, players)?.with_dice(self.dice_source)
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
        self.players[seat] = self.players[seat].renamed(if is_unnamed { "" } else { to });
        Some(self)
    }
}

/// Who one plays with, as New Game's three large buttons put it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "FivefoldGameMode")]
pub(crate) enum GameMode {
    Solo,
    #[default]
    Friends,
    Computer,
}

impl GameMode {
    pub(super) fn of(players: &[Player]) -> Self {
        match players {
            _ if !players.iter().all(Player::is_person) => Self::Computer,
            [_] => Self::Solo,
            _ => Self::Friends,
        }
    }

    /// The nearest to `players` in this mode.
    pub(super) fn seat(self, players: &[Player]) -> Vec<Player> {
        let mut people: Vec<_> =
            players.iter().filter(|player| player.is_person()).cloned().collect();
        let count = if self == Self::Friends { people.len().max(2) } else { 1 };
        people.resize(count, Player::person(""));
        people.extend((self == Self::Computer).then(|| Player::computer("", Level::Medium)));
        people
    }
}

pub(super) fn is_unnamed_person(player: &Player) -> bool {
    player.is_person() && player.name().is_empty()
}

/// Older games would take long to read, and hold the names of guests long gone.
const RECENT_GAMES: usize = 50;
const MAX_OFFERED: usize = 6;

/// The names that people have played under, the latest first. Not for the main thread.
pub(super) fn find_known_names(history: &History) -> Vec<String> {
    let games = history.files().read_latest(RECENT_GAMES);
    let mut names = Vec::new();
    for person in games.games().flat_map(PastGame::players) {
        if let (Name::Typed(name), None) = (&person.name, person.level)
            && !names.contains(&name)
        {
            names.push(name);
        }
    }
    names.iter().map(|name| sanitize_name(&name.spelling)).collect()
}

/// The first of the `known` who have no seat, while there is one for them.
pub(super) fn names_to_offer(known: &[String], players: &[Player]) -> Vec<String> {
    if players.len() == MAX_PLAYERS && !players.iter().any(is_unnamed_person) {
        return Vec::new();
    }
    let seated: Vec<_> = players.iter().map(|player| Identity::of_person(player.name())).collect();
    let free = known.iter().filter(|name| !seated.contains(&Identity::of_person(name)));
    free.take(MAX_OFFERED).cloned().collect()
}

#[test]
fn nobody_is_offered_who_has_a_seat_under_another_spelling() {
    assert_eq!(
        names_to_offer(&["O'Neil".into(), "Ben".into()], &[Player::person("o’neil")]),
        ["Ben"]
    );
}
