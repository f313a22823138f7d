//! `fivefold-cli simulate`.

use std::io::Write;

use clap::{ArgMatches, Command};
use indicatif::ProgressBar;
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use rayon::prelude::*;
use serde_json::json;

use super::{arguments, failure::CommandResult, options, table::write_table};
use crate::{
    i18n::{gettext, gettext_f, pgettext},
    rules::{Game, Level, Move, Player, Setup, random_seed},
    strategy::{Position, Solver},
    words::{levels, numbers},
};

const DEFAULT_GAMES: u64 = 10_000;
const MAX_GAMES: u64 = 1_000_000_000;

pub(super) fn command() -> Command {
    let level = gettext_f("How well it plays: {valid}", &[("valid", &levels::ids())]);
    arguments::command("simulate", gettext("Let a computer play many games alone"))
        .args(options::rules_options())
        .args([
            arguments::option("level", "LEVEL", level).value_parser(levels::parse),
            arguments::option("games", "N", gettext("How many games to play"))
                .value_parser(|text: &str| arguments::whole_number(text, 1, MAX_GAMES)),
            arguments::seed_option(),
            options::threads_option(),
            options::json_flag(),
        ])
}

pub(super) fn run(matches: &ArgMatches, out: &mut impl Write) -> CommandResult {
    options::start_threads(matches)?;
    let solver = Solver::new(options::rules(matches));
    let level = matches.get_one("level").copied().unwrap_or(Level::Perfect);
    let games = matches.get_one("games").copied().unwrap_or(DEFAULT_GAMES);
    let seed = matches.get_one("seed").copied().unwrap_or_else(random_seed);

    // It draws only on a terminal.
    let progress = ProgressBar::new(games);
    let scores = (0..games).into_par_iter().map(|number| {
        let mut seeds = ChaCha8Rng::seed_from_u64(seed);
        seeds.set_stream(number);
        progress.inc(1);
        u64::from(play(&solver, level, seeds.next_u64()))
    });
    // Whole numbers add up the same in any order, and so on any number of threads.
    let (sum, squares) = scores
        .map(|score| (score, score * score))
        .reduce(|| (0, 0), |one, other| (one.0 + other.0, one.1 + other.1));
    progress.finish_and_clear();

    let mean = sum as f64 / games as f64;
    let sd = ((squares as f64 - sum as f64 * mean).max(0.0) / (games - 1).max(1) as f64).sqrt();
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

/// The final score of one game, played through the same move function as any other.
fn play(solver: &Solver, level: Level, seed: u64) -> u16 {
    let setup = Setup::new(solver.rules(), vec![Player::person("")]).expect("one person is a game");
    let mut game = Game::new(setup, seed);
    let seat = game.seat();
    while game.play(seat, Move::Roll).is_ok() {
        let plan = solver.plan(&Position::of(&game).expect("the dice are rolled"));
        while let Some(dice) = game.dice() {
            let choice = plan.choose(level, dice, game.rolls_left());
            let mut step = || {
                let wanted = choice.next_move(dice, game.kept());
                game.play(seat, wanted).expect("the solver's moves are legal");
                wanted
            };
            while let Move::Keep(_) = step() {}
        }
    }
    game.sheet(seat).total()
}
