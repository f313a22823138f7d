//! What is said while a game is shared with phones.

use std::{
    io::{self, ErrorKind},
    net::{IpAddr, SocketAddr},
};

use super::{errors, join, players::in_sentence};
use crate::i18n::{gettext, gettext_f, pgettext};

/// The fixed words of the page, by their names in `data/web/index.html`.
pub fn of_the_page() -> Vec<(&'static str, String)> {
    vec![
        // Translators: not a word, but the tag of your language for browsers, such as "de" or "pt-BR".
        ("language", pgettext("language tag", "en")),
        ("needs-script", gettext("This page needs JavaScript.")),
        ("ask-code", gettext("Type the code that the computer shows.")),
        ("wrong-code", gettext("This code is not the one that the computer shows.")),
        (
            "other-letters",
            gettext("The code has only the letters A to Z. Switch your keyboard to them."),
        ),
        ("too-many", gettext("Too many wrong codes have been tried. Wait a moment.")),
        // Translators: "Yours" is the code that a guest has typed or scanned.
        (
            "code-waits",
            gettext("Too many wrong codes have been tried. Yours will be checked in a moment."),
        ),
        // Translators: six letters that let a phone into the game.
        ("code", gettext("Code")),
        // Translators: enters a game with its code.
        ("join", pgettext("button", "Join")),
        ("your-name", gettext("Your name")),
        // Translators: an emoji that stands for a player.
        ("your-face", gettext("Your face")),
        ("first-letter", gettext("First Letter")),
        ("join-as-new", gettext("Join as a New Player")),
        ("join-waits", gettext("Many are joining just now. Trying again…")),
        ("old-link", gettext("This link is from an earlier invitation.")),
        ("ended", gettext("The game is no longer shared.")),
        ("scan-again", gettext("To play, scan the code that the computer shows, or type it here.")),
        (
            "paused",
            gettext(
                "Fivefold has been closed on the computer. Keep this page open: it comes back when the game is shared again.",
            ),
        ),
        ("cut-off", gettext("Cut off from the game. Trying again…")),
        (
            "cut-off-advice",
            gettext(
                "Check your Wi-Fi and the computer. If it shows another code or address, scan again.",
            ),
        ),
        // Translators: opens the ways to leave a game.
        ("leave", pgettext("button", "Leave…")),
        ("leave-game", leave_game()),
        ("undo", gettext("Undo")),
        ("pad", gettext("Score Pad")),
        ("kept", pgettext("die", "Kept")),
        ("erase", gettext("Erase the Last Die")),
        ("close", pgettext("button", "Close")),
    ]
}

/// Why a visitor cannot have a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoName,
    NameTaken(String),
    Full,
    Closed,
    GameOver,
    Daily,
    NoGame,
    /// Their phone has added as many players as one may.
    TooManyAdded,
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::NoName => gettext("Type your name."),
        Refusal::NameTaken(name) => gettext_f(
            "{name} is playing already. Choose another name. If that is you, free your seat on the computer.",
            &[("name", &in_sentence(name.clone()))],
        ),
        Refusal::Full => gettext("Every seat is taken. If one is yours, free it on the computer."),
        Refusal::Closed => {
            gettext("The table is closed to new players. It can be opened on the computer.")
        }
        Refusal::GameOver => gettext("This game is over. You can join when the next one starts."),
        Refusal::Daily => gettext("The daily game is for one person"),
        Refusal::NoGame => gettext("Waiting for a game to start on the computer…"),
        Refusal::TooManyAdded => {
            gettext("This phone cannot add another player. More can be added on the computer.")
        }
    }
}

/// Why a phone no longer has its seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatLoss {
    /// By the host, or by another phone after the computer has changed its address.
    Freed,
    /// By the guest, who is still in the game.
    GivenUp,
    Removed,
    Left,
    OtherGame,
}

pub fn seat_loss(loss: SeatLoss) -> String {
    match loss {
        SeatLoss::Freed => gettext("Your seat has been freed on the computer."),
        SeatLoss::GivenUp => {
            gettext("Your seat is free. Take it on your other phone, or here again.")
        }
        SeatLoss::Removed => gettext("The host has removed you from the game."),
        SeatLoss::Left => gettext("You have left the game."),
        SeatLoss::OtherGame => gettext("The computer has gone on to a game without you."),
    }
}

pub fn who_are_you() -> String {
    gettext("Who are you?")
}

pub fn waiting_for_the_start() -> String {
    // Translators: "in" the game, which has not begun yet.
    gettext("You are in. The host starts the game on the computer.")
}

pub fn game_on_hold() -> String {
    gettext("The host is setting up another game. The one that you were playing is kept.")
}

pub fn out_of_reach(name: &str) -> String {
    gettext_f("{name}’s phone is out of reach", &[("name", &in_sentence(name.into()))])
}

pub fn if_seat_is_yours() -> String {
    gettext("If one of the taken seats is yours, free it on the computer.")
}

pub fn new_address() -> String {
    gettext("This computer has a new address, so the phones have to scan the code again")
}

pub fn new_game_begun(is_rematch: bool) -> String {
    if is_rematch { gettext("The rematch has begun") } else { gettext("A new game has begun") }
}

pub(crate) fn rematch() -> String {
    // Translators: asks for another game with the same players.
    pgettext("button", "Rematch")
}

/// Empty if nobody has asked.
pub fn rematch_asked(names: &[String]) -> String {
    if names.is_empty() {
        return String::new();
    }
    let names = join::with_and(names.iter().cloned().map(in_sentence));
    // Translators: {names} is "Ada", or "Ada and Ben" or the like.
    gettext_f(
        "A rematch is wanted by {names}. It starts once every phone has asked.",
        &[("names", &names)],
    )
}

pub(crate) fn how_to_leave() -> String {
    gettext("Are You Leaving?")
}

pub(crate) fn leave_game() -> String {
    gettext("Leave the Game")
}

pub(crate) fn let_computer_play() -> String {
    gettext("Let a Computer Play for Me")
}

pub(crate) fn change_phones() -> String {
    gettext("Play on Another Phone")
}

pub(crate) fn take_over() -> String {
    pgettext("player", "Take Over")
}

pub(crate) fn move_score() -> String {
    // Translators: for a score that was written in the wrong box.
    gettext("Move to Another Box")
}

pub(crate) fn your_turn() -> String {
    gettext("Your turn")
}

pub fn play_as(name: &str) -> String {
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

pub fn public_address(address: IpAddr) -> String {
    gettext_f(
        "This computer’s address, {address}, may be open to the internet. Connect it to a home Wi-Fi, or to a phone’s hotspot.",
        &[("address", &address)],
    )
}

pub fn share_again(names: Vec<String>) -> String {
    let names = join::with_and(names.into_iter().map(in_sentence));
    // Translators: {names} is "Ada", or "Ada and Ben" or the like.
    gettext_f("{names} can return by phone, without scanning again.", &[("names", &names)])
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
    let network = gettext_f(
        "If the page does not open, check that the phone is on the same network as this computer, and that no firewall blocks TCP port {port}.",
        &[("port", &port)],
    );
    let phone = gettext(
        // Translators: "Nearby devices" is the name of a permission in Android's settings.
        "On Android, allow the browser “Nearby devices”. If Safari warns that the connection is not secure, continue.",
    );
    join::sentences([network, phone])
}
