//! What the command lines of both programs share: clap parses, in the user's language.

use std::{
    error::Error,
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{
    Arg, ArgAction, ArgMatches, Command,
    builder::{PathBufValueParser, TypedValueParser},
    error::{ContextKind, ErrorKind},
};

use crate::{
    config::VERSION,
    i18n::{gettext, gettext_f},
    rules::RuleSet,
    words::{errors, rule_sets, typed},
};

pub const BAD_USAGE: u8 = 2;

/// A command with translated help and no built-in English.
pub(crate) fn command(name: &'static str, about: String) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    Command::new(name)
        .about(about)
        .help_template(format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", gettext("Usage:")))
        .next_help_heading(gettext("Options"))
        .disable_help_flag(true)
        .args_override_self(true)
        .arg(help.help(gettext("Show this help")).display_order(100))
}

pub fn program(name: &'static str, about: String) -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    command(name, about)
        .version(VERSION)
        .disable_version_flag(true)
        .arg(version.help(gettext("Show the version")).display_order(101))
}

/// Takes `help` and `help COMMAND` for `--help`. clap's own command for that speaks only English.
pub fn with_help_as_option(line: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let mut words: Vec<_> = line.into_iter().collect();
    if words.get(1).is_some_and(|word| word == "help") {
        words.remove(1);
        words.push("--help".into());
    }
    words
}

/// `--name VALUE`.
pub fn option(name: &'static str, value: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help).allow_negative_numbers(true)
}

/// `--rules` and `--rules-file`. A relative path starts from `folder`.
pub fn rules_options(folder: PathBuf) -> [Arg; 2] {
    let help = gettext_f("The rule set: {valid}", &[("valid", &rule_sets::ids())]);
    let load = move |path: PathBuf| {
        RuleSet::load(&folder.join(&path)).map_err(|error| errors::cannot_open(&path, &error))
    };
    [
        option("rules", "ID", help).value_parser(|id: &str| rule_sets::parse(id).cloned()),
        option("rules-file", "FILE", gettext("Read house rules from this file"))
            .value_parser(PathBufValueParser::new().try_map(load))
            .conflicts_with("rules"),
    ]
}

/// The rules that either option gives.
pub fn rules(matches: &ArgMatches) -> Option<&RuleSet> {
    matches.get_one("rules").or(matches.get_one("rules-file"))
}

pub fn flag(name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

pub fn seed_option() -> Arg {
    option("seed", "N", gettext("Draw the dice from this number, to get the same dice again"))
        .value_parser(|text: &str| whole_number(text, 0, u64::MAX))
}

pub(crate) fn whole_number(text: &str, least: u64, most: u64) -> Result<u64, String> {
    let number = typed::with_plain_digits(text).trim().parse().ok();
    let number = number.filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| {
        gettext_f(
            "“{text}” is not a whole number from {least} to {most}",
            &[("text", &text), ("least", &least), ("most", &most)],
        )
    })
}

/// Prints the help or version that was asked for, or one line on what is wrong.
pub fn report(program: &str, error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        // A closed pipe is the reader's choice.
        error.print().ok();
        return ExitCode::SUCCESS;
    }
    print_error(program, &cause(error));
    ExitCode::from(BAD_USAGE)
}

/// One line, whatever was typed into the message.
pub fn error_line(program: &str, message: &str) -> String {
    format!("{program}: {}\n", message.replace(char::is_control, " "))
}

pub fn print_error(program: &str, message: &str) {
    // If that fails too, there is nowhere left to say so.
    io::stderr().write_all(error_line(program, message).as_bytes()).ok();
}

pub fn cause(error: &clap::Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let option = context(ContextKind::InvalidArg);
    let about_option = [("option", &option as &dyn std::fmt::Display)];
    match (error.kind(), error.source()) {
        (_, Some(cause)) => format!("{}: {cause}", option.split(' ').next().unwrap_or_default()),
        // Our own sentence, given to `clap::Error::raw`.
        (ErrorKind::Format, _) => error.to_string().replacen("error: ", "", 1),
        (ErrorKind::UnknownArgument, _) => {
            gettext_f("Unknown option “{option}”; --help lists the options", &about_option)
        }
        (ErrorKind::InvalidValue, _) => gettext_f("“{option}” needs a value", &about_option),
        (ErrorKind::MissingRequiredArgument, _) => {
            gettext_f("“{option}” is missing", &about_option)
        }
        (ErrorKind::ArgumentConflict, _) if !context(ContextKind::PriorArg).is_empty() => {
            gettext_f(
                "“{option}” cannot be used with “{other}”",
                &[("option", &option), ("other", &context(ContextKind::PriorArg))],
            )
        }
        (ErrorKind::InvalidSubcommand, _) => gettext_f(
            "Unknown command “{command}”; --help lists the commands",
            &[("command", &context(ContextKind::InvalidSubcommand))],
        ),
        (ErrorKind::InvalidUtf8, _) => gettext("The options are not valid UTF-8 text"),
        _ => gettext_f("“{option}” cannot be used like this; see --help", &about_option),
    }
}
