//! `fivefold-cli simulate`.

use std::io::Write;

use clap::{ArgMatches, Command};
use serde_json::json;

use super::{
    arguments,
    failure::CommandResult,
    many_games::{self, Summary},
    options,
    table::write_table,
};
use crate::{
    i18n::{gettext, gettext_f, pgettext},
    rules::Level,
    strategy::{Solver, play_turn},
    words::{levels, numbers},
};

pub(super) fn command() -> Command {
    let level = gettext_f("How well it plays: {valid}", &[("valid", &levels::ids())]);
    arguments::command("simulate", gettext("Let a computer play many games alone"))
        .args(options::rules_options())
        .arg(arguments::option("level", "LEVEL", level).value_parser(levels::parse))
        .args(many_games::options())
}

pub(super) fn run(matches: &ArgMatches, out: &mut impl Write) -> CommandResult {
    options::start_threads(matches)?;
    let solver = Solver::new(options::rules(matches));
    let level = matches.get_one("level").copied().unwrap_or(Level::Perfect);
    let Summary { games, mean, sd } =
        many_games::play(matches, solver.rules(), 1, |_, mut game| {
            while !game.is_over() {
                play_turn(&mut game, level, |position| solver.plan(position));
            }
            game.sheet(game.seat()).total()
        });
    if matches.get_flag("json") {
        return Ok(writeln!(out, "{}", json!({"games": games, "mean": mean, "sd": sd}))?);
    }
    let rows = [
        vec![pgettext("statistics", "Games"), numbers::whole(games as f64)],
        vec![pgettext("statistics", "Average"), numbers::decimal(mean, 2)],
        vec![pgettext("statistics", "Standard deviation"), numbers::decimal(sd, 2)],
    ];
    Ok(write_table(out, &rows)?)
}
