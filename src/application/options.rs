//! The game's command line.

use std::ffi::OsString;

use clap::{ArgAction, error::ErrorKind};

use crate::{
    config::PACKAGE,
    i18n::{gettext, gettext_f},
    model::Lineup,
    rules::{MAX_PLAYERS, Player},
    words::usage,
};

pub(super) struct Options {
    players: Vec<Player>,
    pub(super) seed: Option<u64>,
}

impl Options {
    pub(super) fn parse(line: impl IntoIterator<Item = OsString>) -> Result<Self, clap::Error> {
        let player = usage::option("player", "NAME", gettext("Seat a person; repeat for each one"));
        let given = usage::program(PACKAGE, gettext("Roll five dice and fill your sheet"))
            .args([player.action(ArgAction::Append), usage::seed_option()])
            .try_get_matches_from(line)?;
        let people = given.get_many::<String>("player").into_iter().flatten();
        let players: Vec<_> = people.map(Player::person).collect();
        if players.len() > MAX_PLAYERS {
            let limit = gettext_f("A game has at most {most} players", &[("most", &MAX_PLAYERS)]);
            return Err(clap::Error::raw(ErrorKind::Format, limit));
        }
        Ok(Self { players, seed: given.get_one("seed").copied() })
    }

    /// The game that was asked for, if any. What the options leave open is as `remembered`.
    pub(super) fn lineup(&self, remembered: Lineup) -> Option<Lineup> {
        if self.players.is_empty() {
            return self.seed.map(|_| remembered);
        }
        Some(Lineup { players: self.players.clone() })
    }
}
