//! The game's command line.

use std::{ffi::OsString, net::SocketAddr, path::PathBuf};

use clap::{ArgAction, error::ErrorKind};

use crate::{
    cli::arguments,
    config::PACKAGE,
    i18n::{gettext, gettext_f},
    model::setup::Lineup,
    rules::{DiceSource, MAX_PLAYERS, Player, RuleSet},
    words::{players, typed},
};

/// Where `--invite` shares the game.
#[derive(Clone, Copy)]
pub(super) enum Invite {
    Auto,
    On(SocketAddr),
}

pub(super) struct Options {
    people: Vec<Player>,
    computers: Vec<Player>,
    rules: Option<RuleSet>,
    real_dice: bool,
    daily: bool,
    pub(super) seed: Option<u64>,
    pub(super) invite: Option<Invite>,
}

impl Options {
    /// A relative path starts from `folder`.
    pub(super) fn parse(
        line: impl IntoIterator<Item = OsString>,
        folder: PathBuf,
    ) -> Result<Self, clap::Error> {
        let player =
            arguments::option("player", "NAME", gettext("Seat a person; repeat for each one"));
        let seats = gettext_f(
            "Seat a computer, after the people: {valid}",
            &[("valid", &players::level_ids())],
        );
        let computer =
            arguments::option("computer", "LEVEL", seats).value_parser(players::parse_level);
        let real_dice =
            arguments::flag("real-dice", gettext("Keep the score for people who roll real dice"));
        let daily = arguments::flag("daily", gettext("Play today’s game")).conflicts_with_all([
            "computer",
            "real-dice",
            "rules",
            "rules-file",
            "seed",
        ]);
        let invite = arguments::option(
            "invite",
            "auto|ADDRESS:PORT",
            // Translators: prints the one link for joining, in the terminal.
            gettext("Open the game to phones, and print their link"),
        )
        .value_parser(invite_on);
        let matches = arguments::program(PACKAGE, gettext("Roll five dice and fill your sheet"))
            .args([player, computer].map(|seat| seat.action(ArgAction::Append)))
            .args(arguments::rules_options(folder))
            .args([real_dice.conflicts_with("computer"), arguments::seed_option(), daily, invite])
            .try_get_matches_from(arguments::with_help_as_option(line))?;
        let people = matches.get_many::<String>("player").into_iter().flatten();
        let people: Vec<_> = people.map(Player::person).collect();
        let levels = matches.get_many("computer").into_iter().flatten();
        let computers: Vec<_> = levels.map(|level| Player::computer("", *level)).collect();
        if people.len().max(1) + computers.len() > MAX_PLAYERS {
            let limit = gettext_f(
                "A game has at most {most} players, and at least one is a person",
                &[("most", &MAX_PLAYERS)],
            );
            return Err(clap::Error::raw(ErrorKind::Format, limit));
        }
        let daily = matches.get_flag("daily");
        if daily && people.len() > 1 {
            return Err(clap::Error::raw(
                ErrorKind::Format,
                gettext("The daily game is for one person"),
            ));
        }
        Ok(Self {
            daily,
            people,
            computers,
            rules: arguments::rules(&matches).cloned(),
            real_dice: matches.get_flag("real-dice"),
            seed: matches.get_one("seed").copied(),
            invite: matches.get_one("invite").copied(),
        })
    }

    /// Who asks for today's game, if anybody does. The name is empty if none was given.
    pub(super) fn daily_player(&self) -> Option<&str> {
        self.daily.then(|| self.people.first().map_or("", Player::name))
    }

    /// The game that was asked for, if any. What the options leave open is as `remembered`,
    /// except for real dice, which no option could turn off.
    pub(super) fn lineup(&self, remembered: Lineup) -> Option<Lineup> {
        let mut players = [&self.people[..], &self.computers].concat();
        let asked =
            !players.is_empty() || self.rules.is_some() || self.seed.is_some() || self.real_dice;
        if players.is_empty() {
            players = remembered.players;
            players.retain(|player| player.is_person() || !self.real_dice);
        } else if self.people.is_empty() {
            players.splice(..0, remembered.players.into_iter().find(Player::is_person));
        }
        let dice_source = match self.seed {
            _ if self.real_dice => DiceSource::Real,
            Some(_) => DiceSource::Chosen,
            None => DiceSource::Random,
        };
        asked.then_some(Lineup {
            rules: self.rules.clone().unwrap_or(remembered.rules),
            players,
            dice_source,
        })
    }
}

fn invite_on(text: &str) -> Result<Invite, String> {
    if typed::is_same(text, "auto") {
        return Ok(Invite::Auto);
    }
    let parsed = typed::with_plain_digits(text).trim().parse::<SocketAddr>().ok();
    match parsed.map(|address| SocketAddr::new(address.ip().to_canonical(), address.port())) {
        Some(address) if address.ip().is_unspecified() => Err(gettext_f(
            // Translators: "on one" of the networks.
            "“{text}” would open the game to every network; give this computer’s address on one",
            &[("text", &text)],
        )),
        Some(address) => Ok(Invite::On(address)),
        None => Err(gettext_f(
            // Translators: leave “auto” as it is.
            "“{text}” is not an IP address with a port, such as {example}, nor “auto”",
            &[("text", &text), ("example", &"192.168.1.5:0")],
        )),
    }
}
