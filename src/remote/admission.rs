//! Who may have which seat, and what a visitor without one is offered.

use std::net::IpAddr;

use super::{
    limits::PLAYERS_PER_PHONE,
    scene::{Lobby, Stage, TablePlayer},
    seating::Seating,
    secret::Secret,
};
use crate::{
    history::identity::Identity,
    model::phones::Presence,
    rules::{Look, MAX_PLAYERS},
    view::{
        PLAYER_COLORS,
        answers::{Door, JoinForm, SeatChoice},
    },
    words::{
        phones::{self, Refusal},
        typed::sanitize_name,
    },
};

/// A visitor who asks for a seat.
pub(super) struct Applicant {
    /// As typed.
    pub(super) name: String,
    pub(super) face: Option<char>,
    pub(super) secret: Secret,
    pub(super) address: IpAddr,
    /// Whoever sits at the computer itself can add players there anyway.
    pub(super) is_at_the_computer: bool,
}

/// Each with the name of the seat.
#[derive(Debug, PartialEq)]
pub(super) enum Welcome {
    /// They have asked before, and the answer was lost.
    Seated(String),
    FreeSeat(String),
    /// That player had left the game.
    Back(String),
    NewPlayer(String),
}

pub(super) fn admit(seating: &Seating, applicant: &Applicant) -> Result<Welcome, Refusal> {
    if let Some(name) = seating.holder(&applicant.secret) {
        return Ok(Welcome::Seated(name.to_owned()));
    }
    let name = sanitize_name(&applicant.name);
    if name.is_empty() {
        return Err(Refusal::NoName);
    }
    let is_meant =
        |one: &&TablePlayer| Identity::of_person(one.name()) == Identity::of_person(&name);
    let players = &seating.scene.players;
    let exact = players.iter().find(|one| one.name() == name);
    if let Some(namesake) = exact.or_else(|| players.iter().find(is_meant)) {
        return admit_as(seating, namesake);
    }
    check_room(seating)?;
    let address = Some(applicant.address).filter(|_| !applicant.is_at_the_computer);
    if seating.added_by(&applicant.secret, address) >= PLAYERS_PER_PHONE {
        return Err(Refusal::TooManyAdded);
    }
    Ok(Welcome::NewPlayer(name))
}

fn admit_as(seating: &Seating, one: &TablePlayer) -> Result<Welcome, Refusal> {
    let name = one.name().to_owned();
    if !one.player.is_person() || !seating.is_free(&name) {
        return Err(Refusal::NameTaken(name));
    }
    if !one.has_left {
        return Ok(Welcome::FreeSeat(name));
    }
    if seating.is_closed {
        return Err(Refusal::Closed);
    }
    // Coming back now would take the result away from the others.
    if seating.scene.is_over() {
        return Err(Refusal::GameOver);
    }
    Ok(Welcome::Back(name))
}

/// Whether a new player can join.
fn check_room(seating: &Seating) -> Result<(), Refusal> {
    let scene = &seating.scene;
    match &scene.stage {
        Stage::Nothing => Err(Refusal::NoGame),
        Stage::Game { table, .. } if table.game.setup().daily().is_some() => Err(Refusal::Daily),
        _ if seating.is_closed => Err(Refusal::Closed),
        _ if scene.is_over() => Err(Refusal::GameOver),
        _ if scene.players.len() == MAX_PLAYERS => Err(Refusal::Full),
        _ => Ok(()),
    }
}

pub(super) fn door(seating: &Seating, secret: Option<&Secret>) -> Door {
    let former = secret.and_then(|secret| seating.former(secret));
    let room = check_room(seating);
    let mut seats: Vec<_> =
        seating.scene.players.iter().filter_map(|one| seat_choice(seating, one)).collect();
    if let (Stage::Lobby(Lobby { known, .. }), Ok(())) = (&seating.scene.stage, &room) {
        seats.extend(known.iter().map(|name| SeatChoice {
            name: name.clone(),
            label: phones::play_as(name),
            is_free: true,
            color: None,
        }));
    }
    let is_offered = |name: &String| seats.iter().any(|seat| seat.name == *name);
    let name = former.map(|former| former.name.clone()).filter(|name| !is_offered(name));
    let why_not = room.as_ref().err().map(phones::refusal).unwrap_or_default();
    let has_choice = room.is_ok() || seats.iter().any(|seat| seat.is_free);
    let is_deserted =
        |seat: &SeatChoice| !seat.is_free && seating.presence(&seat.name) == Presence::Away;
    let (message, remark) = match room {
        _ if !has_choice => (why_not, String::new()),
        _ if seats.iter().any(is_deserted) => (phones::who_are_you(), phones::if_seat_is_yours()),
        // With free seats in sight, that would read as a contradiction.
        Err(Refusal::Full) => (phones::who_are_you(), String::new()),
        _ => (phones::who_are_you(), why_not),
    };
    Door {
        notice: former.map(|former| phones::seat_loss(former.loss)).unwrap_or_default(),
        message,
        seats,
        form: room
            .ok()
            .map(|()| JoinForm { name: name.unwrap_or_default(), faces: Look::FACES.into() }),
        remark,
    }
}

fn seat_choice(seating: &Seating, one: &TablePlayer) -> Option<SeatChoice> {
    let is_free = admit_as(seating, one).is_ok();
    if !one.player.is_person() || (one.has_left && !is_free) {
        return None;
    }
    Some(SeatChoice {
        name: one.name().to_owned(),
        label: if is_free { phones::play_as(one.name()) } else { phones::has_joined(one.name()) },
        is_free,
        color: Some(PLAYER_COLORS[one.color()]),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::setup::Lineup,
        remote::scene::Scene,
        rules::{Level, Player, RuleSet},
        words::phones::SeatLoss,
    };

    fn show(seating: &mut Seating, names: &[&str], loss: SeatLoss) {
        let people = names.iter().map(|name| Player::person(*name));
        let players = people.chain([Player::computer("HAL", Level::Easy)]).collect();
        let lineup = Lineup::new(RuleSet::standard().clone(), players, false);
        seating.show(
            Scene::of_lobby(Lobby { lineup, known: vec!["Di".into()], interrupts: false }),
            loss,
        );
    }

    fn lobby(names: &[&str]) -> Seating {
        let mut seating = Seating::new(&[]);
        show(&mut seating, names, SeatLoss::Removed);
        seating
    }

    fn secret(browser: u8) -> Secret {
        Secret::read_for_a_seat(&format!("{browser:032x}")).unwrap()
    }

    fn applicant(name: &str, browser: u8) -> Applicant {
        let address = [10, 0, 0, browser / 10].into();
        Applicant {
            name: name.into(),
            face: None,
            secret: secret(browser),
            address,
            is_at_the_computer: false,
        }
    }

    #[test]
    fn a_typed_name_finds_its_seat_or_makes_a_new_one() {
        let mut seating = lobby(&["Ada", "O'Neil"]);
        seating.seat("Ada", secret(1));
        for (typed, expected) in [
            (" o’neil\n", Ok(Welcome::FreeSeat("O'Neil".into()))),
            ("ADA", Err(Refusal::NameTaken("Ada".into()))),
            ("hal", Err(Refusal::NameTaken("HAL".into()))),
            (" \u{200b}\u{202e}", Err(Refusal::NoName)),
            (&"W".repeat(99), Ok(Welcome::NewPlayer("W".repeat(23) + "…"))),
        ] {
            assert_eq!(admit(&seating, &applicant(typed, 2)), expected);
        }
        assert_eq!(admit(&seating, &applicant("Cy", 1)), Ok(Welcome::Seated("Ada".into())));
    }

    #[test]
    fn a_closed_or_full_table_has_only_its_free_seats() {
        let mut closed = lobby(&["A"]);
        closed.is_closed = true;
        let full = lobby(&["A", "B", "C", "D", "E", "F", "G"]);
        for (seating, refusal) in [(closed, Refusal::Closed), (full, Refusal::Full)] {
            let door = door(&seating, None);
            assert!(door.form.is_none() && door.seats.iter().all(|seat| seat.name != "Di"));
            assert_eq!(door.remark.is_empty(), refusal == Refusal::Full);
            assert_eq!(admit(&seating, &applicant("Di", 1)), Err(refusal));
            assert_eq!(admit(&seating, &applicant("A", 1)), Ok(Welcome::FreeSeat("A".into())));
        }
    }

    #[test]
    fn one_phone_adds_two_players_until_one_of_them_is_gone() {
        let mut seating = lobby(&["A", "B"]);
        seating.note_addition("A", secret(10), applicant("", 10).address);
        seating.note_addition("B", secret(11), applicant("", 11).address);
        assert_eq!(admit(&seating, &applicant("C", 12)), Err(Refusal::TooManyAdded));
        assert!(admit(&seating, &applicant("C", 20)).is_ok());
        show(&mut seating, &["A"], SeatLoss::Removed);
        assert!(admit(&seating, &applicant("C", 12)).is_ok());
    }

    #[test]
    fn a_name_that_comes_again_goes_to_its_old_phone_unless_that_was_removed() {
        for (loss, holder) in [(SeatLoss::OtherGame, Some("Ada")), (SeatLoss::Removed, None)] {
            let mut seating = lobby(&["Ada"]);
            seating.seat("Ada", secret(1));
            show(&mut seating, &["Ben"], loss);
            let door = door(&seating, Some(&secret(1)));
            assert_eq!(
                (door.notice, door.form.unwrap().name),
                (phones::seat_loss(loss), "Ada".into())
            );
            show(&mut seating, &["Ada"], loss);
            assert_eq!(seating.holder(&secret(1)), holder);
        }
    }

    #[test]
    fn a_seat_can_be_taken_again_after_the_address_has_changed_until_its_phone_is_heard() {
        let mut seating = lobby(&["Ada"]);
        seating.seat("Ada", secret(1));
        seating.strand_all();
        assert!(admit(&seating, &applicant("Ada", 2)).is_ok());
        seating.hear_from("Ada", [10, 0, 0, 1].into());
        assert!(admit(&seating, &applicant("Ada", 2)).is_err());
    }
}
