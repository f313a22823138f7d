//! The game's command line.

use std::ffi::OsString;

use clap::{ArgAction, error::ErrorKind};

use crate::{
    config::PACKAGE,
    i18n::{gettext, gettext_f},
    model::Lineup,
    rules::{MAX_PLAYERS, Player, RuleSet},
    words::usage,
};

pub(super) struct Options {
    players: Vec<Player>,
    rules: Option<&'static RuleSet>,
    pub(super) seed: Option<u64>,
}

impl Options {
    pub(super) fn parse(line: impl IntoIterator<Item = OsString>) -> Result<Self, clap::Error> {
        let player = usage::option("player", "NAME", gettext("Seat a person; repeat for each one"));
        let given = usage::program(PACKAGE, gettext("Roll five dice and fill your sheet"))
            .args([player.action(ArgAction::Append), usage::rules_option(), usage::seed_option()])
            .try_get_matches_from(line)?;
        let people = given.get_many::<String>("player").into_iter().flatten();
        let players: Vec<_> = people.map(Player::person).collect();
        if players.len() > MAX_PLAYERS {
            let limit = gettext_f("A game has at most {most} players", &[("most", &MAX_PLAYERS)]);
            return Err(clap::Error::raw(ErrorKind::Format, limit));
        }
        Ok(Self {
            players,
            rules: given.get_one("rules").copied(),
            seed: given.get_one("seed").copied(),
        })
    }

    /// The game that was asked for, if any. What the options leave open is as `remembered`.
    pub(super) fn lineup(&self, remembered: Lineup) -> Option<Lineup> {
        let asked = !self.players.is_empty() || self.rules.is_some() || self.seed.is_some();
        let players =
            if self.players.is_empty() { remembered.players } else { self.players.clone() };
        asked.then_some(Lineup { rules: self.rules.unwrap_or(remembered.rules), players })
    }
}
