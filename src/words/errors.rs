//! Errors, as sentences for the person who meets them.

use std::{io, path::Path};

use crate::{
    i18n::{gettext, gettext_f},
    rules::IllegalMove,
    store::LoadError,
};

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().replace(char::is_control, " ")
}

pub(crate) fn cannot_open(path: &Path, error: &LoadError) -> String {
    gettext_f(
        "“{file}” cannot be opened. {cause}",
        &[("file", &file_name(path)), ("cause", &load_error(error))],
    )
}

pub(crate) fn load_error(error: &LoadError) -> String {
    match error {
        LoadError::Unreadable(error) => io_error(error),
        LoadError::NotAFile => gettext("It is not a regular file."),
        LoadError::TooLarge => gettext("It is larger than 1 MiB, which no game is."),
        LoadError::TooDeep => gettext("It is nested more deeply than any game."),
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
    }
}

/// The cause of whatever a worker thread failed to do.
#[cfg(feature = "gui")]
pub(crate) fn program_fault() -> String {
    gettext("This is a fault in Fivefold.")
}

fn illegal_move(why: IllegalMove) -> String {
    match why {
        IllegalMove::GameOver => gettext("The game is over."),
        IllegalMove::NotRolled => gettext("The dice have not been rolled."),
        IllegalMove::NoRollsLeft => gettext("No rolls are left."),
        IllegalMove::NothingToRoll => gettext("All five dice are kept."),
        IllegalMove::BoxFilled => gettext("The box is filled."),
        IllegalMove::Joker(_) => gettext("The joker rule sends these dice elsewhere."),
        // A file has no way to ask for these.
        IllegalMove::NotYourTurn | IllegalMove::NoSuchBox | IllegalMove::NothingToUndo => {
            String::new()
        }
    }
}

pub(crate) fn io_error(error: &io::Error) -> String {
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
