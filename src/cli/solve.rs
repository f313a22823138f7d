//! `fivefold-cli solve`.

use std::io::Write;

use clap::{ArgMatches, Command};

use super::Outcome;
use crate::{
    i18n::{gettext, gettext_f},
    rules::Sheet,
    strategy::Solver,
    words::usage,
};

pub(super) fn command() -> Command {
    usage::command("solve", gettext("Work out the average score of perfect play"))
        .args([usage::rules_option(), super::threads_option()])
}

pub(super) fn run(given: &ArgMatches, out: &mut impl Write) -> Outcome {
    super::start_threads(given)?;
    let rules = super::rules(given);
    let expected = Solver::new(rules).expected(&Sheet::new(rules));
    let label = gettext_f("Perfect play under {rules} averages:", &[("rules", &rules.id())]);
    // Scripts read the last word, so it is the same in every language.
    Ok(writeln!(out, "{label} {expected:.4}")?)
}
