//! `fivefold-cli solve`.

use std::io::Write;

use clap::{ArgMatches, Command};

use super::{arguments, commands, commands::CommandResult};
use crate::{
    i18n::{gettext, gettext_f},
    rules::Sheet,
    strategy::Solver,
    words::rule_sets,
};

pub(super) fn command() -> Command {
    arguments::command("solve", gettext("Work out the average score of perfect play"))
        .args(commands::rules_options())
        .arg(commands::threads_option())
}

pub(super) fn run(matches: &ArgMatches, out: &mut impl Write) -> CommandResult {
    commands::start_threads(matches)?;
    let rules = commands::rules(matches);
    let sheet = Sheet::new(rules);
    let solver = commands::with_progress(rules, |watch| Solver::watched(rules, None, watch));
    let expected = solver.expected(&sheet);
    let name = if rules.is_house() { rule_sets::title(rules) } else { rules.id().to_owned() };
    // Scripts read the last word, so it is the same in every language.
    if !Solver::is_exact_for(&sheet) {
        let label =
            gettext_f("By an estimate, the best play under {rules} averages:", &[("rules", &name)]);
        return Ok(writeln!(out, "{label} {expected:.1}")?);
    }
    let label = gettext_f("Perfect play under {rules} averages:", &[("rules", &name)]);
    Ok(writeln!(out, "{label} {expected:.4}")?)
}
