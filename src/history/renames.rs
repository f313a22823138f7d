//! People who have been renamed or merged. Their game files keep the old names.

use std::time::SystemTime;

use super::identity::{Identity, identities};
use crate::{
    rules::Setup,
    store::{Rename, SavedGame},
};

#[derive(Clone, Debug, PartialEq, Eq)]
struct Step {
    rename: Rename,
    from: Identity,
    to: Identity,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Renames(Vec<Step>);

impl Renames {
    pub fn new(all: Vec<Rename>) -> Self {
        let step = |rename: Rename| {
            let [from, to] = [&rename.from, &rename.to].map(|name| Identity::of_person(name));
            Step { rename, from, to }
        };
        Self(all.into_iter().map(step).collect())
    }

    /// Those that have led to `person`.
    pub fn of(&self, person: &Identity) -> impl Iterator<Item = &Rename> {
        let leads_there = |(index, step): &(usize, &Step)| {
            let last = last_step(&self.0[index + 1..], &step.to, step.rename.until());
            last.unwrap_or(step).to == *person
        };
        self.0.iter().enumerate().filter(leads_there).map(|(_, step)| &step.rename)
    }

    /// Who the person is today that was called `name` at that `time`.
    pub(super) fn person_today(&self, name: &str, time: SystemTime) -> Identity {
        let then = Identity::of_person(name);
        last_step(&self.0, &then, time).map_or(then, |step| step.to.clone())
    }

    /// The game under today's names.
    pub fn apply(&self, saved: &SavedGame) -> SavedGame {
        let setup = self.setup_today(saved.game.setup(), saved.started);
        let game = setup.and_then(|setup| saved.game.reseated(|seat| setup.player(seat).clone()));
        SavedGame { game: game.unwrap_or_else(|| saved.game.clone()), ..saved.clone() }
    }

    /// How many there have been since a game was `started`. With the same number and the same
    /// set-up, two games get the same names.
    pub(super) fn count_since(&self, started: SystemTime) -> usize {
        self.0.iter().filter(|step| started <= step.rename.until()).count()
    }

    /// `None` if nobody in it has a new name.
    pub(super) fn setup_today(&self, setup: &Setup, started: SystemTime) -> Option<Setup> {
        let mut players = setup.players().to_vec();
        for (player, identity) in players.iter_mut().zip(identities(setup)) {
            if let Some(step) = last_step(&self.0, &identity, started) {
                *player = player.renamed(&step.rename.to);
            }
        }
        if players == setup.players() {
            return None;
        }
        setup.with_players(players).ok()
    }
}

/// The last of those that rename the `player` of a game that was `started` then.
fn last_step<'a>(steps: &'a [Step], player: &Identity, started: SystemTime) -> Option<&'a Step> {
    let mut last: Option<&Step> = None;
    for step in steps.iter().filter(|step| started <= step.rename.until()) {
        let current = last.map_or(player, |last| &last.to);
        if step.from == *current {
            last = Some(step);
        }
    }
    last
}

#[test]
fn a_name_follows_every_later_rename_and_is_free_for_later_games() {
    use std::time::{Duration, UNIX_EPOCH};

    use crate::rules::{Game, Player, RuleSet};

    let time = |seconds| UNIX_EPOCH + Duration::from_secs(seconds);
    let names = [("Adda", "Ada"), ("", "Ben"), ("ADA", "Ann"), ("Ben", "Cy"), ("Cy", "Ben")];
    let rename = |(second, (from, to)): (u64, (&str, &str))| {
        Rename::new(Identity::of_person(from).spelling(), to.into(), false, time(second))
    };
    let steps: Vec<_> = (1..).zip(names).map(rename).collect();
    let renames = Renames::new(steps.clone());
    let now = |name: &str, started| {
        let setup = Setup::new(RuleSet::standard(), vec![Player::person(name)]).unwrap();
        let saved = SavedGame { started: time(started), ..SavedGame::new(Game::new(setup, 1)) };
        renames.apply(&saved).game.setup().players()[0].name().to_owned()
    };
    assert_eq!(
        ["adda", "Ada", "Ann", "Spieler 1", "Ben", "Cy", "Di"].map(|name| now(name, 1)),
        ["Ann", "Ann", "Ann", "Ben", "Ben", "Ben", "Di"]
    );
    assert_eq!([now("Adda", 2), now("Ada", 3), now("Ada", 4)], ["Adda", "Ann", "Ada"]);
    assert!(renames.of(&Identity::of_person("Ann")).eq([&steps[0], &steps[2]]));
}
