//! `fivefold-cli simulate` and `duel`, in which computers play many games.

use std::io::Write;

use clap::{Arg, ArgMatches, Command};
use indicatif::ProgressBar;
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use rayon::prelude::*;
use serde_json::json;

use super::{
    arguments, commands,
    commands::{CommandResult, write_columns},
};
use crate::{
    i18n::{gettext, gettext_f, pgettext},
    rules::{Game, Level, MAX_PLAYERS, Player, Setup, random_seed},
    strategy::{Scoreboard, WinSolver, play_turn},
    words::{numbers, players},
};

const DEFAULT_GAMES: u64 = 10_000;
const MAX_GAMES: u64 = 1_000_000_000;

struct Summary {
    games: u64,
    mean: f64,
    sd: f64,
}

fn game_options() -> [Arg; 4] {
    [
        arguments::option("games", "N", gettext("How many games to play"))
            .value_parser(|text: &str| arguments::whole_number(text, 1, MAX_GAMES)),
        arguments::seed_option(),
        commands::threads_option(),
        commands::json_flag(),
    ]
}

/// `play` gets each game's number and the game before its first roll, and gives its result.
fn play_many(
    matches: &ArgMatches,

    players: usize,
    play: impl Fn(u64, Game) -> u16 + Sync,
) -> Summary {
    let games = matches.get_one("games").copied().unwrap_or(DEFAULT_GAMES);
    let seed = matches.get_one("seed").copied().unwrap_or_else(random_seed);
    let setup = Setup::new(commands::rules(matches), vec![Player::person(""); players])
        .expect("people are a game");

    // It draws only on a terminal.
    let progress = ProgressBar::new(games);
    let results = (0..games).into_par_iter().map(|number| {
        let mut seeds = ChaCha8Rng::seed_from_u64(seed);
        seeds.set_stream(number);
        progress.inc(1);
        u64::from(play(number, Game::new(setup.clone(), seeds.next_u64())))
    });
    // Whole numbers add up the same in any order, and so on any number of threads.
    let (sum, squares) = results
        .map(|result| (result, result * result))
        .reduce(|| (0, 0), |one, other| (one.0 + other.0, one.1 + other.1));
    progress.finish_and_clear();

    let mean = sum as f64 / games as f64;
    let sd = ((squares as f64 - sum as f64 * mean).max(0.0) / (games - 1).max(1) as f64).sqrt();
    Summary { games, mean, sd }
}

pub(super) fn simulate_command() -> Command {
    let level = gettext_f("How well it plays: {valid}", &[("valid", &players::level_ids())]);
    arguments::command("simulate", gettext("Let a computer play many games alone"))
        .args(commands::rules_options())
        .arg(arguments::option("level", "LEVEL", level).value_parser(players::parse_level))
        .args(game_options())
}

pub(super) fn simulate(matches: &ArgMatches, out: &mut impl Write) -> CommandResult {
    commands::start_threads(matches)?;
    let solver = commands::solver(commands::rules(matches));
    let level = matches.get_one("level").copied().unwrap_or(Level::Perfect);
    let Summary { games, mean, sd } = play_many(matches, 1, |_, mut game| {
        while !game.is_over() {
            play_turn(&mut game, level, |position| solver.plan_for(level, position));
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
    Ok(write_columns(out, &rows)?)
}

/// A win is counted in so many parts, which up to eight players can share evenly.
const PARTS_OF_A_WIN: u16 = 840;
const _: () = assert!(MAX_PLAYERS <= 8);

pub(super) fn duel_command() -> Command {
    let opponents =
        arguments::option("opponents", "N", gettext("How many opponents play for points"))
            .value_parser(|text: &str| arguments::whole_number(text, 1, MAX_PLAYERS as u64 - 1));
    arguments::command(
        "duel",
        gettext("Let a computer that plays to win meet those that play for points"),
    )
    .args(commands::rules_options())
    .arg(opponents)
    .args(game_options())
}

pub(super) fn duel(matches: &ArgMatches, out: &mut impl Write) -> CommandResult {
    commands::start_threads(matches)?;
    let solver = WinSolver::new(commands::solver(commands::rules(matches)));
    solver.prepare();
    let players = 1 + matches.get_one::<u64>("opponents").copied().unwrap_or(1);
    let summary = play_many(matches, players as usize, |number, game| {
        play_duel(&solver, (number % players) as usize, game)
    });
    let games = summary.games;
    let share = summary.mean / f64::from(PARTS_OF_A_WIN);
    let error = summary.sd / f64::from(PARTS_OF_A_WIN) / (games as f64).sqrt();
    if matches.get_flag("json") {
        return Ok(writeln!(out, "{}", json!({"games": games, "share": share, "error": error}))?);
    }
    let rows = [
        vec![pgettext("statistics", "Games"), numbers::whole(games as f64)],
        vec![pgettext("statistics", "Share of wins"), numbers::fine_percent(share, 2)],
        vec![pgettext("statistics", "Standard error"), numbers::fine_percent(error, 2)],
    ];
    Ok(write_columns(out, &rows)?)
}

/// The parts of the win that go to the player in `seat`, who alone plays for it.
fn play_duel(solver: &WinSolver, seat: usize, mut game: Game) -> u16 {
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
    if has_won { PARTS_OF_A_WIN / game.winners().count() as u16 } else { 0 }
}
