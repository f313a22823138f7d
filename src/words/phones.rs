//! What is said while a game is shared with phones.

use std::{
    io::{self, ErrorKind},
    net::SocketAddr,
};

use super::{errors, players::in_sentence};
use crate::i18n::{gettext, gettext_f, pgettext};

/// The fixed words of the page, by their names in `data/web/index.html`.
pub fn of_the_page() -> Vec<(&'static str, String)> {
    vec![
        // Translators: not a word, but the tag of your language for browsers, such as "de" or "pt-BR".
        ("language", pgettext("language tag", "en")),
        ("needs-script", gettext("This page needs JavaScript.")),
        ("ask-code", gettext("Type the code that the computer shows.")),
        ("wrong-code", gettext("This code is not the one that the computer shows.")),
        ("too-many", gettext("Too many wrong codes have been tried. Wait a moment.")),
        // Translators: six letters that let a phone into the game.
        ("code", gettext("Code")),
        // Translators: enters a game with its code.
        ("join", pgettext("button", "Join")),
        ("choose-seat", gettext("Who are you?")),
        ("no-free-seat", gettext("Every seat is taken. If one is yours, free it on the computer.")),
        ("no-game", gettext("Waiting for a game to start on the computer…")),
        ("ended", gettext("The game is no longer shared.")),
        ("cut-off", gettext("Cut off from the game. Trying again…")),
        ("leave", gettext("Leave This Seat")),
        ("undo", gettext("Undo")),
        ("pad", gettext("Score Pad")),
        ("total", pgettext("sheet", "Total")),
        ("kept", pgettext("die", "Kept")),
        ("erase", gettext("Erase the Last Die")),
        ("close", pgettext("button", "Close")),
    ]
}

pub(crate) fn your_turn() -> String {
    gettext("Your turn")
}

pub(crate) fn play_as(name: &str) -> String {
    gettext_f("Play as {name}", &[("name", &in_sentence(name.into()))])
}

pub fn has_joined(name: &str) -> String {
    // Translators: with their phone. Players may be of any gender.
    gettext_f("{name} has joined", &[("name", &in_sentence(name.into()))])
}

pub fn no_network() -> String {
    gettext(
        "This computer is on no local network. Connect it to the same Wi-Fi as the phones, or to a phone’s hotspot.",
    )
}

pub fn cannot_listen(address: SocketAddr, error: &io::Error) -> String {
    let cause = match error.kind() {
        ErrorKind::AddrInUse => gettext("Another program is using that port."),
        ErrorKind::AddrNotAvailable => gettext("This computer does not have that address."),
        _ => errors::io_error(error),
    };
    gettext_f(
        // Translators: {address} is "192.168.1.5:55555" or the like.
        "The game cannot be shared on {address}. {cause}",
        &[("address", &address), ("cause", &cause)],
    )
}

pub fn if_nothing_opens(port: u16) -> String {
    gettext_f(
        "If the page does not open, check that the phone is on the same network as this computer, and that no firewall blocks TCP port {port}.",
        &[("port", &port)],
    )
}
