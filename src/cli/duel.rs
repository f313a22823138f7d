//! `fivefold-cli duel`.

use std::{io::Write, sync::Arc};

use clap::{ArgMatches, Command};
use serde_json::json;

use super::{arguments, failure::CommandResult, many_games, options, table::write_table};
use crate::{
    i18n::{gettext, pgettext},
    rules::{Game, Level, MAX_PLAYERS},
    strategy::{Scoreboard, Solver, WinSolver, play_turn},
    words::numbers,
};

/// A win is counted in so many parts, which any number of players can share evenly.
const PARTS: u16 = 60;

pub(super) fn command() -> Command {
    let opponents =
        arguments::option("opponents", "N", gettext("How many opponents play for points"))
            .value_parser(|text: &str| arguments::whole_number(text, 1, MAX_PLAYERS as u64 - 1));
    arguments::command(
        "duel",
        gettext("Let a computer that plays to win meet those that play for points"),
    )
    .args(options::rules_options())
    .arg(opponents)
    .args(many_games::options())
}

pub(super) fn run(matches: &ArgMatches, out: &mut impl Write) -> CommandResult {
    options::start_threads(matches)?;
    let solver = WinSolver::new(Arc::new(Solver::new(options::rules(matches))));
    solver.prepare();
    let players = 1 + matches.get_one::<u64>("opponents").copied().unwrap_or(1);
    let summary = many_games::play(matches, solver.rules(), players as usize, |number, game| {
        play(&solver, (number % players) as usize, game)
    });
    let (games, share) = (summary.games, summary.mean / f64::from(PARTS));
    let error = summary.sd / f64::from(PARTS) / (games as f64).sqrt();
    if matches.get_flag("json") {
        return Ok(writeln!(out, "{}", json!({"games": games, "share": share, "error": error}))?);
    }
    let rows = [
        vec![pgettext("statistics", "Games"), numbers::whole(games as f64)],
        vec![pgettext("statistics", "Share of wins"), numbers::fine_percent(share, 2)],
        vec![pgettext("statistics", "Standard error"), numbers::fine_percent(error, 2)],
    ];
    Ok(write_table(out, &rows)?)
}

/// The parts of the win that go to the player in `seat`, who alone plays for it.
fn play(solver: &WinSolver, seat: usize, mut game: Game) -> u16 {
    while let Some(board) = Scoreboard::of(&game) {
        play_turn(&mut game, Level::Perfect, |position| {
            if board.mover() == seat {
                solver.plan(&board)
            } else {
                solver.for_points().plan(position)
            }
        });
    }
    let has_won = game.winners().any(|winner| winner.index() == seat);
    if has_won { PARTS / game.winners().count() as u16 } else { 0 }
}
