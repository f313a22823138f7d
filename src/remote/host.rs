//! One invitation, from its start to its end: the server, the host's list of guests, and the file
//! that outlasts a restart.

use std::{
    cell::{Cell, RefCell},
    io,
    net::{SocketAddr, TcpListener},
    rc::{Rc, Weak},
};

use tokio::sync::{mpsc, watch};

use super::{
    publisher::Publisher,
    requests::{self, Request},
    scene::{Stage, TablePlayer},
    seating::{Ending, Seating},
    secret::Secret,
    server::Server,
};
use crate::{
    model::{
        phones::{GuestItem, PhonesModel},
        setup::LobbyModel,
    },
    rules::{Attendance, MAX_PLAYERS, Move},
    session::Session,
    store::{InvitationFile, SavedInvitation},
    words::phones::{self, SeatLoss},
};

/// Shares one game after another. Dropping it closes the port.
pub(crate) struct Host {
    code: Secret,
    publisher: Rc<Publisher>,
    requests: mpsc::Sender<Request>,
    server: RefCell<Server>,
    /// Whether the address is one that the host has named.
    pub(crate) is_fixed: Cell<bool>,
    model: PhonesModel,
    file: InvitationFile,
    /// What the file holds.
    saved: RefCell<Option<SavedInvitation>>,
}

impl Host {
    /// Keeps `model` and `file` up to date until it ends. It goes on with any `earlier` invitation.
    pub(crate) fn start(
        listener: TcpListener,
        earlier: Option<SavedInvitation>,
        model: &PhonesModel,
        file: &InvitationFile,
    ) -> io::Result<Rc<Self>> {
        let code = earlier.as_ref().and_then(|earlier| Secret::read_code(&earlier.code));
        let earlier = earlier.filter(|_| code.is_some());
        let code = code.unwrap_or_else(Secret::new_code);
        let mut seating = Seating::new(earlier.as_ref().map_or(&[], |earlier| &earlier.guests));
        seating.is_closed = earlier.as_ref().is_some_and(|earlier| earlier.is_closed);
        if earlier.as_ref().map(|earlier| earlier.address) != Some(listener.local_addr()?) {
            seating.strand_all();
        }
        model.set_is_open(!seating.is_closed);
        let publisher = Publisher::new(seating);
        let (requests, waiting) = mpsc::channel(MAX_PLAYERS);
        let server = Server::start(listener, &code, &publisher.seating, &requests)?;
        model.show_invitation(server.address, code.reveal());
        // The file of an invitation that is not taken up holds secrets too.
        file.write(earlier.clone());
        let changes = publisher.seating.subscribe();
        glib::spawn_future_local(answer_requests(Rc::downgrade(&publisher), waiting));
        let host = Rc::new(Self {
            code,
            publisher,
            requests,
            server: RefCell::new(server),
            is_fixed: Cell::new(false),
            model: model.clone(),
            file: file.clone(),
            saved: RefCell::new(earlier),
        });
        glib::spawn_future_local(follow_seating(Rc::downgrade(&host), changes));
        Ok(host)
    }

    /// The code and the seats stay.
    pub(crate) fn move_to(&self, listener: TcpListener) -> io::Result<()> {
        let server = Server::start(listener, &self.code, &self.publisher.seating, &self.requests)?;
        drop(self.server.replace(server));
        self.publisher.seating.send_modify(Seating::strand_all);
        self.model.show_invitation(self.address(), self.code.reveal());
        Ok(())
    }

    /// For the end of the program. The pages wait for it to come back.
    pub(crate) fn pause(&self) {
        self.save();
        self.publisher.seating.send_modify(|seating| seating.ending = Some(Ending::Paused));
    }

    /// Ends every link.
    pub(crate) fn stop(&self) {
        self.publisher.seating.send_modify(|seating| seating.ending = Some(Ending::Stopped));
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.server.borrow().address
    }

    /// Until that session closes.
    pub(crate) fn share(&self, session: &Rc<Session>) {
        self.publisher.share(session);
    }

    /// While there is a lobby, the phones are shown that in place of any game.
    pub(crate) fn set_lobby(&self, lobby: Option<&LobbyModel>) {
        self.publisher.set_lobby(lobby);
    }

    pub(crate) fn has_guests(&self) -> bool {
        !self.publisher.seating.borrow().names().is_empty()
    }

    pub(crate) fn set_closed(&self, is_closed: bool) {
        self.publisher.seating.send_modify(|seating| {
            seating.is_closed = is_closed;
            seating.version += 1;
        });
    }

    pub(crate) fn free_seat(&self, name: &str) {
        self.publisher.seating.send_modify(|seating| seating.unseat(name, SeatLoss::Freed));
    }

    pub(crate) fn remove(&self, name: &str) {
        requests::remove(&self.publisher, name, SeatLoss::Removed);
    }

    fn list_guests(&self) {
        let seating = self.publisher.seating.borrow().clone();
        let table = seating.scene.table();
        let item = |one: &TablePlayer| {
            let mut item =
                GuestItem::new(seating.scene.rules(), &one.player, seating.presence(one.name()));
            if let Some((table, seat)) = table.zip(one.seat) {
                item.can_free = item.has_phone();
                item.can_remove = table.game.check(seat, Move::Attend(Attendance::Left)).is_ok();
            }
            item
        };
        let present = seating.scene.players.iter().filter(|one| !one.has_left);
        self.model.show_guests(present.map(item).collect());
        self.model.show_hitch(if seating.are_all_stranded() {
            phones::new_address()
        } else {
            seating.missing_mover().map(phones::out_of_reach).unwrap_or_default()
        });
    }

    /// Without a guest there is nothing to come back to.
    fn save(&self) {
        let seating = self.publisher.seating.borrow().clone();
        let is_in_play = match &seating.scene.stage {
            // As while the program quits.
            Stage::Nothing => self.saved.borrow().as_ref().is_some_and(|saved| saved.is_in_play),
            Stage::Lobby(_) => false,
            Stage::Game { table, .. } => !table.game.is_over(),
        };
        let invitation = SavedInvitation {
            address: self.address(),
            is_fixed: self.is_fixed.get(),
            code: self.code.reveal().to_owned(),
            is_closed: seating.is_closed,
            is_in_play,
            guests: seating.saved_guests(),
        };
        let invitation = Some(invitation).filter(|invitation| !invitation.guests.is_empty());
        if self.saved.replace(invitation.clone()) != invitation {
            self.file.write(invitation);
        }
    }
}

async fn answer_requests(publisher: Weak<Publisher>, mut waiting: mpsc::Receiver<Request>) {
    while let Some(request) = waiting.recv().await {
        let Some(publisher) = publisher.upgrade() else { return };
        requests::answer(&publisher, request);
    }
}

async fn follow_seating(host: Weak<Host>, mut changes: watch::Receiver<Seating>) {
    while changes.changed().await.is_ok() {
        let Some(host) = host.upgrade() else { return };
        requests::follow_up(&host.publisher);
        host.list_guests();
        host.save();
    }
}
