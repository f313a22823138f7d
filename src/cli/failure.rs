//! How a command can fail.

use std::io;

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
