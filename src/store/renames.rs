//! People who have been renamed or merged. Their game files keep the old names.

use std::time::SystemTime;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    RecordEntry, SavedGame, format,
    identity::{Identity, identities},
};
use crate::rules::{Player, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Rename {
    pub(crate) from: String,
    pub(crate) to: String,
    /// Whether somebody was called `to` already.
    pub(crate) merged: bool,
    /// Games begun after this are left alone, so that the old name is free for somebody else.
    until: Timestamp,
}

impl RecordEntry for Rename {
    const FILE: &str = "names.json";
}

impl Rename {
    pub(crate) fn new(from: &Identity, to: String, merged: bool, until: SystemTime) -> Self {
        Self { from: from.spelling(), to, merged, until: format::timestamp(until) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Step {
    rename: Rename,
    from: Identity,
    to: Identity,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Renames(Vec<Step>);

impl Renames {
    pub(crate) fn new(all: Vec<Rename>) -> Self {
        let step = |rename: Rename| {
            let [from, to] = [&rename.from, &rename.to].map(|name| Identity::of_person(name));
            Step { rename, from, to }
        };
        Self(all.into_iter().map(step).collect())
    }

    /// Those that have led to `person`.
    pub(crate) fn of(&self, person: &Identity) -> impl Iterator<Item = &Rename> {
        let leads_there = |(index, step): &(usize, &Step)| {
            let last = last_step(&self.0[index + 1..], &step.to, step.rename.until);
            last.unwrap_or(step).to == *person
        };
        self.0.iter().enumerate().filter(leads_there).map(|(_, step)| &step.rename)
    }

    /// The game under today's names; `None` if those are its own.
    #[cfg(feature = "gui")]
    pub(crate) fn apply(&self, saved: &SavedGame) -> Option<SavedGame> {
        let setup = Some(saved.game.setup()).filter(|_| !self.0.is_empty())?;
        let started = format::timestamp(saved.started);
        let steps: Vec<_> =
            identities(setup).iter().map(|player| last_step(&self.0, player, started)).collect();
        steps.iter().flatten().next()?;
        let player = |seat: Seat| match steps[seat.index()] {
            Some(step) => Player::person(&step.rename.to),
            None => setup.player(seat).clone(),
        };
        Some(SavedGame { game: saved.game.reseated(player)?, ..saved.clone() })
    }
}

/// The last of those that rename the `player` of a game that was `started` then.
fn last_step<'a>(steps: &'a [Step], player: &Identity, started: Timestamp) -> Option<&'a Step> {
    let later = steps.iter().filter(|step| started <= step.rename.until);
    later.fold(None, |last, step| {
        if step.from == *last.map_or(player, |last: &Step| &last.to) { Some(step) } else { last }
    })
}

#[cfg(feature = "gui")]
#[test]
fn a_name_follows_every_later_rename_and_is_free_for_later_games() {
    use std::time::{Duration, UNIX_EPOCH};

    use crate::rules::{Game, RuleSet, Setup};

    let time = |seconds| UNIX_EPOCH + Duration::from_secs(seconds);
    let names = [("Adda", "Ada"), ("", "Ben"), ("ADA", "Ann"), ("Ben", "Cy"), ("Cy", "Ben")];
    let rename = |(second, (from, to)): (u64, (&str, &str))| {
        Rename::new(&Identity::of_person(from), to.into(), false, time(second))
    };
    let steps: Vec<_> = (1..).zip(names).map(rename).collect();
    let renames = Renames::new(steps.clone());
    let now = |name: &str, started| {
        let setup = Setup::new(RuleSet::standard(), vec![Player::person(name)]).unwrap();
        let saved = SavedGame { started: time(started), ..SavedGame::new(Game::new(setup, 1)) };
        renames.apply(&saved).unwrap_or(saved).game.setup().players()[0].name().to_owned()
    };
    assert_eq!(
        ["adda", "Ada", "Ann", "Spieler 1", "Ben", "Cy", "Di"].map(|name| now(name, 1)),
        ["Ann", "Ann", "Ann", "Ben", "Ben", "Ben", "Di"]
    );
    assert_eq!([now("Adda", 2), now("Ada", 3), now("Ada", 4)], ["Adda", "Ann", "Ada"]);
    assert!(renames.of(&Identity::of_person("Ann")).eq([&steps[0], &steps[2]]));
}
