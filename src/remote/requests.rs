//! Does what guests ask for, on the main thread.

use tokio::sync::oneshot;

use super::{
    admission::{self, Applicant, Welcome},
    publisher::Publisher,
    seating::Seating,
    secret::Secret,
};
use crate::{
    rules::{Attendance, Move, Player, random_seed},
    view::{Input, Wish, answers::Outcome},
    words::{
        phones::{self, Refusal, SeatLoss},
        players, table_changes,
    },
};

/// On its way from the server's thread. Dropping it refuses it as late.
pub(super) enum Request {
    Seat {
        applicant: Applicant,
        reply: oneshot::Sender<Result<(), Refusal>>,
    },
    /// `wish` was on offer in `state`.
    Move {
        secret: Secret,
        state: u64,
        wish: Wish,
        reply: oneshot::Sender<Outcome>,
    },
}

pub(super) fn answer(publisher: &Publisher, request: Request) {
    // The page may have gone before it has its reply.
    match request {
        Request::Seat { applicant, reply } => drop(reply.send(welcome(publisher, applicant))),
        Request::Move { secret, state, wish, reply } => {
            if let Some(is_decisive) = grant(publisher, &secret, state, wish) {
                reply.send(Outcome { is_decisive, state: publisher.seating.borrow().state }).ok();
            }
        }
    }
}

fn welcome(publisher: &Publisher, applicant: Applicant) -> Result<(), Refusal> {
    let welcome = admission::admit(&publisher.seating.borrow(), &applicant)?;
    let name = match &welcome {
        Welcome::Seated(_) => return Ok(()),
        Welcome::FreeSeat(name) | Welcome::Back(name) | Welcome::NewPlayer(name) => name,
    };
    // First, so that the player is never there without their phone. Nobody is woken for it yet.
    publisher.seating.send_if_modified(|seating| {
        seating.seat(name, applicant.secret.clone());
        seating.hear_from(name, applicant.address);
        if matches!(welcome, Welcome::NewPlayer(_)) {
            seating.note_addition(name, applicant.secret, applicant.address);
        }
        false
    });
    match welcome {
        Welcome::NewPlayer(_) => add_player(publisher, name, applicant.face),
        Welcome::Back(_) => attend(publisher, name, Attendance::Present),
        _ => publisher.seating.send_modify(|_| ()),
    }
    if let Some(lobby) = publisher.lobby() {
        lobby.tell_of_arrival(name);
    }
    tell_host(publisher, phones::has_joined(name));
    Ok(())
}

fn add_player(publisher: &Publisher, name: &str, face: Option<char>) {
    if let Some(lobby) = publisher.lobby() {
        lobby.add_person(name, face);
    } else if let Some(session) = publisher.session() {
        let mut player = Player::person(name);
        player.look.face = face;
        if let Err(error) = session.model().join(player) {
            log::error!("a latecomer was let in, but {error}");
        }
    }
}

/// Whether it was decisive. `None` if the game has moved on while the request was on its way.
fn grant(publisher: &Publisher, secret: &Secret, state: u64, wish: Wish) -> Option<bool> {
    let name = publisher.seating.borrow().holder(secret)?.to_owned();
    let is_late =
        |seating: &Seating| seating.state != state && seating.scene.is_tied_to_its_state(wish);
    if is_late(&publisher.seating.borrow()) {
        return None;
    }
    match wish {
        Wish::Input(input) => return play(publisher, &name, input),
        Wish::Attend(Attendance::Left) => remove(publisher, &name, SeatLoss::Left),
        Wish::Attend(wanted) => attend(publisher, &name, wanted),
        Wish::GiveUpSeat => {
            publisher.seating.send_modify(|seating| seating.unseat(&name, SeatLoss::GivenUp));
        }
        Wish::Rematch => ask_for_rematch(publisher, &name),
    }
    Some(true)
}

fn play(publisher: &Publisher, name: &str, input: Input) -> Option<bool> {
    let (_, seat) = publisher.seating.borrow().scene.seat_of(name)?;
    let played = publisher.session()?.model().apply(seat, input);
    let played =
        played.inspect_err(|error| log::info!("{input:?} from a phone has come too late: {error}"));
    Some(played.ok()?.is_decisive())
}

/// Does nothing if the rules refuse it.
fn attend(publisher: &Publisher, name: &str, wanted: Attendance) {
    let scene = publisher.seating.borrow().scene.clone();
    let seat = scene.players.iter().find(|one| one.name() == name).and_then(|one| one.seat);
    if let (Some(session), Some(seat)) = (publisher.session(), seat) {
        session.model().play(seat, Move::Attend(wanted)).ok();
    }
}

/// Takes a player out of the lobby or the game, and their phone with them.
pub(super) fn remove(publisher: &Publisher, name: &str, loss: SeatLoss) {
    publisher.seating.send_modify(|seating| seating.unseat(name, loss));
    match publisher.lobby() {
        Some(lobby) => lobby.remove(name),
        None => attend(publisher, name, Attendance::Left),
    }
    tell_host(publisher, table_changes::has_left(&players::in_sentence(name.to_owned())));
}

fn ask_for_rematch(publisher: &Publisher, name: &str) {
    if !publisher.seating.borrow().scene.is_over() {
        return;
    }
    publisher.seating.send_modify(|seating| seating.ask_for_rematch(name));
    if !publisher.seating.borrow().all_want_rematch() {
        let askers = publisher.seating.borrow().rematch_askers();
        tell_host(publisher, phones::rematch_asked(&askers));
    }
}

/// Call after any change of the seating: a phone that falls silent can be the last that was waited for.
pub(super) fn follow_up(publisher: &Publisher) {
    let Some(session) = publisher.session() else { return };
    if publisher.seating.borrow().all_want_rematch() {
        session.model().rematch(random_seed());
    }
    // Whoever has left with a full sheet is in the rematch at first.
    let game = session.model().game();
    if !game.has_begun() && !game.series.is_empty() {
        let leavers = [SeatLoss::Left, SeatLoss::Removed]
            .map(|loss| publisher.seating.borrow().lost_by(loss));
        leavers.iter().flatten().for_each(|name| attend(publisher, name, Attendance::Left));
    }
}

fn tell_host(publisher: &Publisher, news: String) {
    if let Some(session) = publisher.session() {
        session.tell(news);
    }
}
