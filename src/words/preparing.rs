//! What is said while the solver of a large game is being worked out.

use crate::i18n::gettext;

pub fn title() -> String {
    // Translators: stands over a progress bar. Computers, hints and the review wait for it. Little room.
    gettext("Working out the best moves…")
}

pub fn cancelled() -> String {
    // Translators: stands beside "Try Again", once the progress bar has been cancelled.
    gettext("This cannot go on until the best moves are worked out")
}
