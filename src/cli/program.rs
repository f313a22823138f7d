//! Runs the command that was asked for, and reports how it ended.

use std::{io, io::Write, process::ExitCode};

use super::{advise, arguments, commands::Failure, many_games, review, solve};
use crate::{i18n, i18n::gettext, strategy::Solver, words::errors};

const PROGRAM: &str = "fivefold-cli";

/// The whole of the `fivefold-cli` program.
pub fn run() -> ExitCode {
    i18n::init();
    Solver::use_cache_folder();
    let mut program = arguments::program(PROGRAM, gettext("Perfect play, worked out exactly"))
        .subcommand_help_heading(gettext("Commands"))
        .disable_help_subcommand(true)
        .subcommands([
            solve::command(),
            advise::command(),
            many_games::simulate_command(),
            many_games::duel_command(),
            review::command(),
        ]);
    let matches = match program
        .try_get_matches_from_mut(arguments::with_help_as_option(std::env::args_os()))
    {
        Ok(matches) => matches,
        Err(error) => return arguments::report(PROGRAM, &error),
    };
    let out = &mut io::stdout().lock();
    let outcome = match matches.subcommand() {
        Some(("solve", matches)) => solve::run(matches, out),
        Some(("advise", matches)) => advise::run(matches, out),
        Some(("simulate", matches)) => many_games::simulate(matches, out),
        Some(("duel", matches)) => many_games::duel(matches, out),
        Some(("review", matches)) => review::run(matches, out),
        _ => Err(gettext("A command is missing; --help lists the commands").into()),
    };
    match outcome.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        // A closed pipe is the reader's choice.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Io(error)) => {
            arguments::print_error(PROGRAM, &errors::io_error(&error));
            ExitCode::FAILURE
        }
        Err(Failure::Refused(cause)) => {
            arguments::print_error(PROGRAM, &cause);
            ExitCode::from(arguments::BAD_USAGE)
        }
    }
}
