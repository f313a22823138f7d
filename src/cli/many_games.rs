//! What the commands share that let computers play many games.

use clap::{Arg, ArgMatches};
use indicatif::ProgressBar;
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use rayon::prelude::*;

use super::{arguments, options};
use crate::{
    i18n::gettext,
    rules::{Game, Player, RuleSet, Setup, random_seed},
};

const DEFAULT_GAMES: u64 = 10_000;
const MAX_GAMES: u64 = 1_000_000_000;

pub(super) struct Summary {
    pub(super) games: u64,
    pub(super) mean: f64,
    pub(super) sd: f64,
}

pub(super) fn options() -> [Arg; 4] {
    [
        arguments::option("games", "N", gettext("How many games to play"))
            .value_parser(|text: &str| arguments::whole_number(text, 1, MAX_GAMES)),
        arguments::seed_option(),
        options::threads_option(),
        options::json_flag(),
    ]
}

/// `play` gets each game's number and the game before its first roll, and gives its result.
pub(super) fn play(
    matches: &ArgMatches,
    rules: &'static RuleSet,
    players: usize,
    play: impl Fn(u64, Game) -> u16 + Sync,
) -> Summary {
    let games = matches.get_one("games").copied().unwrap_or(DEFAULT_GAMES);
    let seed = matches.get_one("seed").copied().unwrap_or_else(random_seed);
    let setup = Setup::new(rules, vec![Player::person(""); players]).expect("people are a game");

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
