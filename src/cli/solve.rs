//! `fivefold-cli solve`.

use std::io::Write;

use clap::{ArgMatches, Command};

use super::{arguments, failure::CommandResult, options};
use crate::{
    i18n::{gettext, gettext_f},
    rules::Sheet,
    strategy::Solver,
    words::rule_sets,
};

pub(super) fn command() -> Command {
    arguments::command("solve", gettext("Work out the average score of perfect play"))
        .args(options::rules_options())
        .arg(options::threads_option())
}

pub(super) fn run(matches: &ArgMatches, out: &mut impl Write) -> CommandResult {
    options::start_threads(matches)?;
    let rules = options::rules(matches);
    let expected = Solver::new(rules).expected(&Sheet::new(rules));
    let name =
        rules.house_name().map_or_else(|| rules.id().to_owned(), |_| rule_sets::title(rules));
    let label = gettext_f("Perfect play under {rules} averages:", &[("rules", &name)]);
    // Scripts read the last word, so it is the same in every language.
    Ok(writeln!(out, "{label} {expected:.4}")?)
}
