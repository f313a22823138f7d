//! The options that several commands have.

use std::path::PathBuf;

use clap::{Arg, ArgMatches};

use super::{arguments, failure::CommandResult};
use crate::{
    i18n::{gettext, gettext_f},
    rules::RuleSet,
};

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

pub(super) fn rules(matches: &ArgMatches) -> &'static RuleSet {
    arguments::rules(matches).unwrap_or(RuleSet::standard())
}
