//! The `fivefold-cli` program: the solver without a window.

mod advise;
mod position;
mod review;
mod simulate;
mod solve;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Arg, ArgAction, ArgMatches};
use unicode_width::UnicodeWidthStr;

use crate::{
    i18n::{self, gettext, gettext_f},
    rules::RuleSet,
    words::{refusals, usage},
};

const PROGRAM: &str = "fivefold-cli";
const MOST_THREADS: u64 = 256;

enum Failure {
    /// A translated sentence on what was asked for.
    Refused(String),
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<String> for Failure {
    fn from(cause: String) -> Self {
        Self::Refused(cause)
    }
}

type Outcome = Result<(), Failure>;

/// The whole of the `fivefold-cli` program.
pub fn run() -> ExitCode {
    i18n::init();
    let mut program = usage::program(PROGRAM, gettext("Perfect play, worked out exactly"))
        .subcommand_help_heading(gettext("Commands"))
        .disable_help_subcommand(true)
        .subcommands([solve::command(), advise::command(), simulate::command(), review::command()]);
    let given = match program.try_get_matches_from_mut(std::env::args_os()) {
        Ok(given) => given,
        Err(error) => return usage::report(PROGRAM, &error),
    };
    let out = &mut io::stdout().lock();
    let outcome = match given.subcommand() {
        Some(("solve", given)) => solve::run(given, out),
        Some(("advise", given)) => advise::run(given, out),
        Some(("simulate", given)) => simulate::run(given, out),
        Some(("review", given)) => review::run(given, out),
        _ => Err(gettext("A command is missing; --help lists the commands").into()),
    };
    match outcome.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        // A closed pipe is the reader's choice.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Io(error)) => {
            usage::complain(PROGRAM, &refusals::io_error(&error));
            ExitCode::FAILURE
        }
        Err(Failure::Refused(cause)) => {
            usage::complain(PROGRAM, &cause);
            ExitCode::from(usage::BAD_USAGE)
        }
    }
}

fn flag(name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

fn json_flag() -> Arg {
    flag("json", gettext("Answer in JSON"))
}

fn threads_option() -> Arg {
    usage::option("threads", "N", gettext("Use this many threads instead of one for each core"))
        .value_parser(|text: &str| usage::whole_number(text, 1, MOST_THREADS))
}

fn start_threads(given: &ArgMatches) -> Outcome {
    let count = given.get_one::<u64>("threads").map_or(0, |count| *count as usize);
    let started =
        rayon::ThreadPoolBuilder::new().num_threads(count).use_current_thread().build_global();
    Ok(started.map_err(|cause| {
        gettext_f("The threads cannot be started: {cause}", &[("cause", &cause)])
    })?)
}

fn rules(given: &ArgMatches) -> &'static RuleSet {
    given.get_one("rules").copied().unwrap_or(RuleSet::standard())
}

/// The first column is aligned left, the others right.
fn write_table(out: &mut impl Write, rows: &[Vec<String>]) -> io::Result<()> {
    let width =
        |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or_default();
    for row in rows {
        let cells = row.iter().enumerate().map(|(column, cell)| {
            let padding = " ".repeat(width(column) - cell.width());
            if column == 0 { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}
