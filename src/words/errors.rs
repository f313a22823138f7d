//! Errors, as sentences for the person who meets them.

use std::{io, path::Path};

use super::{join, typed};
use crate::{
    i18n::{gettext, gettext_f},
    rules::{Category, HouseRules, IllegalMove, MAX_TIERS},
    store::{LoadError, RulesError},
};

/// Of text from a file that a message repeats.
const MAX_QUOTED_LETTERS: usize = 60;

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().replace(char::is_control, " ")
}

pub fn cannot_open(path: &Path, error: &LoadError) -> String {
    gettext_f(
        "“{file}” cannot be opened. {cause}",
        &[("file", &file_name(path)), ("cause", &load_error(error))],
    )
}

/// Of a file that is read, changed and written again.
pub fn cannot_change(path: &Path, error: &LoadError) -> String {
    match error {
        LoadError::Unreadable(error) => io_error(error),
        _ => cannot_open(path, error),
    }
}

pub fn load_error(error: &LoadError) -> String {
    match error {
        LoadError::Unreadable(error) => io_error(error),
        LoadError::NotAFile => gettext("It is not a regular file."),
        LoadError::TooLarge => gettext("It is larger than 1 MiB."),
        LoadError::TooDeep => gettext("It is nested too deeply."),
        LoadError::CutShort => gettext("It is cut short."),
        LoadError::NotJson(line) => gettext_f("Line {line} is not valid JSON.", &[("line", line)]),
        LoadError::Newer(_) => gettext("It was saved by a newer version of Fivefold."),
        LoadError::BadField(key) => {
            gettext_f("Its entry “{key}” is missing or wrong.", &[("key", key)])
        }
        LoadError::BadMove(number) => {
            gettext_f("Move {number} cannot be read.", &[("number", number)])
        }
        LoadError::Illegal(number, why) => gettext_f(
            "Move {number} breaks the rules. {cause}",
            &[("number", number), ("cause", &illegal_move(*why))],
        ),
        LoadError::OtherDice(number) => {
            gettext_f("Move {number} shows other dice than were rolled.", &[("number", number)])
        }
        LoadError::BadRules(error) => rules_error(error),
    }
}

pub(crate) fn rules_error(fault: &RulesError) -> String {
    let quoted = |text: &str| typed::shorten(text, MAX_QUOTED_LETTERS);
    let list = |valid: &[&str]| join::with_commas(valid.iter().map(ToString::to_string));
    match fault {
        RulesError::NotAnObject => gettext("It does not hold house rules."),
        RulesError::UnknownKey { key, valid } if valid.is_empty() => {
            gettext_f("“{key}” is not a lower box of this sheet.", &[("key", &quoted(key))])
        }
        RulesError::UnknownKey { key, valid } => gettext_f(
            // Translators: a key is the name of an entry in a file of house rules.
            "“{key}” is not a key of these rules; choose from {valid}.",
            &[("key", &quoted(key)), ("valid", &list(valid))],
        ),
        RulesError::Repeated(key) => gettext_f("“{key}” is given twice", &[("key", key)]),
        RulesError::Wrong(key) => {
            gettext_f("Its entry “{key}” is missing or wrong.", &[("key", key)])
        }
        RulesError::OutOfRange { key, found, range } => gettext_f(
            "“{key}” must be a whole number from {least} to {most}, not “{text}”.",
            &[
                ("key", key),
                ("least", range.start()),
                ("most", range.end()),
                ("text", &quoted(found)),
            ],
        ),
        RulesError::NotOneOf { key, found, valid } => gettext_f(
            "“{key}” cannot be “{text}”; choose from {valid}.",
            &[("key", key), ("text", &quoted(found)), ("valid", &list(valid))],
        ),
        RulesError::TooManyTiers => gettext_f(
            "“{key}” can list at most {most} bonuses.",
            &[("key", &"upper_bonus"), ("most", &MAX_TIERS)],
        ),
        RulesError::NeedsFiveDice(key) => {
            gettext_f("“{key}” is only for games with five dice.", &[("key", key)])
        }
        RulesError::JokerOnOtherSheet => {
            gettext_f("“{key}” needs the thirteen usual boxes.", &[("key", &"joker")])
        }
        RulesError::BonusWithoutYahtzeeBox => gettext_f(
            "“{key}” needs the box “{id}” on the sheet.",
            &[("key", &"yahtzee_bonus"), ("id", &Category::Yahtzee.id())],
        ),
        RulesError::BoxCount(count) => gettext_f(
            "“{key}” must list from {least} to {most} boxes, not {count}.",
            &[
                ("key", &"boxes"),
                ("least", HouseRules::BOX_COUNTS.start()),
                ("most", HouseRules::BOX_COUNTS.end()),
                ("count", count),
            ],
        ),
        RulesError::UpperBoxAfterLower(id) => gettext_f(
            "In “{key}”, the upper box “{id}” must come before the lower boxes.",
            &[("key", &"boxes"), ("id", id)],
        ),
        RulesError::NoWorth { key, found, words } => gettext_f(
            // Translators: {words} is "sum" or "sum, matched", which stay in English.
            "“{key}” must be a whole number from {least} to {most} or a word ({words}), not “{text}”.",
            &[
                ("key", key),
                ("least", HouseRules::POINTS.start()),
                ("most", HouseRules::POINTS.end()),
                ("words", &list(words)),
                ("text", &quoted(found)),
            ],
        ),
    }
}

/// The cause of whatever a worker thread failed to do.
pub fn program_fault() -> String {
    gettext("This is a fault in Fivefold.")
}

pub fn illegal_move(why: IllegalMove) -> String {
    match why {
        IllegalMove::GameOver => gettext("The game is over."),
        IllegalMove::NotRolled => gettext("The dice have not been rolled."),
        IllegalMove::NoRollsLeft => gettext("No rolls are left."),
        IllegalMove::NothingToRoll => gettext("All the dice are kept."),
        IllegalMove::BoxFilled => gettext("The box is filled."),
        IllegalMove::Joker(_) => gettext("The joker rule sends these dice elsewhere."),
        IllegalMove::OutOfOrder => gettext("The boxes must be filled in order."),
        IllegalMove::ImpossibleScore => gettext("No roll gives that score."),
        IllegalMove::OtherKindOfDice => gettext("The game is played with real dice."),
        IllegalMove::LastPerson => gettext("A game needs at least one person"),
        IllegalMove::FixedPlayers => gettext("The players cannot change in this way."),
        // A file has no way to ask for these.
        IllegalMove::NotYourTurn
        | IllegalMove::NoSuchBox
        | IllegalMove::NothingToUndo
        | IllegalMove::NothingToCorrect => String::new(),
    }
}

pub fn io_error(error: &io::Error) -> String {
    use io::ErrorKind::{
        AlreadyExists, NotADirectory, NotFound, PermissionDenied, QuotaExceeded,
        ReadOnlyFilesystem, StorageFull,
    };
    match error.kind() {
        StorageFull | QuotaExceeded => gettext("The disk is full."),
        ReadOnlyFilesystem => gettext("The disk is read-only."),
        PermissionDenied => gettext("Permission was denied."),
        NotFound => gettext("The file or its folder does not exist."),
        AlreadyExists | NotADirectory => gettext("A file is in the place of its folder."),
        _ => error.to_string(),
    }
}
