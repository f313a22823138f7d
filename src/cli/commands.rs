//! What the commands share: some options, how they fail, and text in columns.

use std::{io, io::Write, ops::ControlFlow, path::PathBuf, sync::Arc};

use clap::{Arg, ArgMatches};
use indicatif::{ProgressBar, ProgressStyle};
use unicode_width::UnicodeWidthStr;

use super::arguments;
use crate::{
    i18n::{gettext, gettext_f},
    rules::{RuleSet, Rules},
    strategy::{Solver, Watch},
    words::preparing,
};

pub(super) enum Failure {
    /// What was asked for cannot be done; a translated sentence says why.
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

pub(super) type CommandResult = Result<(), Failure>;

const MAX_THREADS: u64 = 256;

pub(super) fn rules_options() -> [Arg; 2] {
    arguments::rules_options(PathBuf::new())
}

pub(super) fn json_flag() -> Arg {
    arguments::flag("json", gettext("Answer in JSON"))
}

pub(super) fn threads_option() -> Arg {
    arguments::option("threads", "N", gettext("Use this many threads instead of one for each core"))
        .value_parser(|text: &str| arguments::whole_number(text, 1, MAX_THREADS))
}

pub(super) fn start_threads(matches: &ArgMatches) -> CommandResult {
    let count = matches.get_one::<u64>("threads").map_or(0, |count| *count as usize);
    let started =
        rayon::ThreadPoolBuilder::new().num_threads(count).use_current_thread().build_global();
    Ok(started.map_err(|cause| {
        gettext_f("The threads cannot be started: {cause}", &[("cause", &cause)])
    })?)
}

pub(super) fn rules(matches: &ArgMatches) -> &RuleSet {
    arguments::rules(matches).unwrap_or(RuleSet::standard())
}

/// The shared solver, with a progress bar while large rules are solved.
pub(super) fn solver(rules: &Rules) -> Arc<Solver> {
    Solver::if_solved(rules)
        .unwrap_or_else(|| with_progress(rules, |watch| Solver::shared_watched(rules, watch)))
}

/// The bar is drawn only on a terminal.
pub(super) fn with_progress<Solved>(
    rules: &Rules,
    solve: impl FnOnce(Watch) -> Option<Solved>,
) -> Solved {
    const STEPS: u64 = 1000;
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%").expect("it is valid");
    let bar = if Solver::is_large(rules) { ProgressBar::new(STEPS) } else { ProgressBar::hidden() };
    let bar = bar.with_style(style).with_message(preparing::title());
    let solved = solve(&|done| {
        bar.set_position((done * STEPS as f64) as u64);
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    solved.expect("nobody calls it off")
}

/// The first column is aligned left, the others right.
pub(super) fn write_columns(out: &mut impl Write, rows: &[Vec<String>]) -> io::Result<()> {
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
