//! The main thread's side: shows the running game to the phones, and plays their moves.

use std::{
    cell::RefCell,
    io,
    net::{SocketAddr, TcpListener},
    rc::{Rc, Weak},
};

use tokio::sync::{mpsc, watch};

use super::{routes::MoveRequest, seating::Seating, server::Server};
use crate::{
    model::{
        game::{GameEvent, PlayerModel},
        phones::{PhonesModel, Presence},
    },
    session::{Session, SessionEvent},
    view::guest::{Outcome, Overview, OwnView},
    words::{narration, phones},
};

/// Shares one game after another. Dropping it closes the port and ends every link.
pub(crate) struct Host {
    server: Server,
    session: RefCell<Weak<Session>>,
}

impl Host {
    /// Keeps `model` up to date until it is dropped.
    pub(crate) fn start(listener: TcpListener, model: &PhonesModel) -> io::Result<Rc<Self>> {
        let (server, requests) = Server::start(listener)?;
        model.show_invitation(server.address, server.code.reveal());
        let changes = server.seating.subscribe();
        let host = Rc::new(Self { server, session: RefCell::default() });
        glib::spawn_future_local(Self::play_moves(Rc::downgrade(&host), requests));
        glib::spawn_future_local(Self::list_guests(Rc::downgrade(&host), changes, model.clone()));
        Ok(host)
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.server.address
    }

    /// Until that session closes.
    pub(crate) fn share(self: &Rc<Self>, session: &Rc<Session>) {
        self.session.replace(Rc::downgrade(session));
        let host = Rc::downgrade(self);
        session.subscribe(move |event| {
            if let Some(host) = host.upgrade() {
                host.on_event(event);
            }
        });
        let host = Rc::downgrade(self);
        let model = session.model();
        model.connect_sort_dice_notify(move |_| {
            if let Some(host) = host.upgrade() {
                host.show("");
            }
        });
        self.show(&model.situation());
    }

    pub(crate) fn has_guests(&self) -> bool {
        self.server.seating.borrow().has_guests()
    }

    pub(crate) fn free_seat(&self, name: &str) {
        self.server.seating.send_modify(|seating| seating.free(name));
    }

    fn session(&self) -> Option<Rc<Session>> {
        self.session.borrow().upgrade()
    }

    fn on_event(self: &Rc<Self>, event: &SessionEvent) {
        let Some(model) = self.session().map(|session| session.model().clone()) else { return };
        match event {
            SessionEvent::Game(GameEvent::Hinted) => {}
            SessionEvent::Game(GameEvent::Renamed) => {
                let people = model.players().into_iter().filter(|player| !player.computer());
                let names = people.map(|player| player.name());
                self.server.seating.send_modify(|seating| seating.rename(names));
                self.show("");
            }
            // A computer rolls faster than a phone can speak.
            SessionEvent::Game(GameEvent::Kept | GameEvent::Rolled) if model.computers_turn() => {
                self.show("");
            }
            // Without what a hint on the desktop says of it.
            SessionEvent::Game(GameEvent::Kept) => {
                self.show(&narration::kept(&model.game(), &model.table().dice_order()));
            }
            SessionEvent::Game(event) => self.show(&model.describe(*event).unwrap_or_default()),
            SessionEvent::Closed => {
                self.session.take();
                // The next game usually follows at once, and the pages are not to flicker.
                let host = Rc::downgrade(self);
                glib::idle_add_local_once(move || {
                    if let Some(host) = host.upgrade()
                        && host.session().is_none()
                    {
                        host.show("");
                    }
                });
            }
            _ => {}
        }
    }

    fn show(&self, news: &str) {
        let mut overview = Overview::default();
        let mut seats = Vec::new();
        if let Some(session) = self.session() {
            let table = session.model().table();
            let people = table.seats.iter().filter(|seat| table.game.setup().is_person(**seat));
            overview = Overview::of(&table);
            seats = people.map(|seat| OwnView::of(&table, *seat, news)).collect();
        }
        self.server.seating.send_modify(|seating| seating.show(overview, seats));
    }

    async fn play_moves(host: Weak<Self>, mut requests: mpsc::Receiver<MoveRequest>) {
        while let Some(request) = requests.recv().await {
            if let Some(outcome) = host.upgrade().and_then(|host| host.answer(&request)) {
                // The page may have gone.
                request.reply.send(outcome).ok();
            }
        }
    }

    /// `None` if the game has moved on while the request was on its way.
    fn answer(&self, request: &MoveRequest) -> Option<Outcome> {
        let state = || self.server.seating.borrow().state();
        if state() != request.state {
            return None;
        }
        let session = self.session()?;
        let model = session.model();
        let is_guest = |player: &PlayerModel| player.playing() && player.name() == request.name;
        let seat = model.players().into_iter().find(is_guest)?.seat();
        let played = model.apply(seat, request.wanted).inspect_err(|error| {
            log::error!("{:?} was offered to a phone, but {error}", request.wanted);
        });
        Some(Outcome { is_decisive: played.ok()?.is_decisive(), state: state() })
    }

    async fn list_guests(
        host: Weak<Self>,
        mut changes: watch::Receiver<Seating>,
        model: PhonesModel,
    ) {
        let mut listed = Vec::new();
        while changes.changed().await.is_ok() {
            let Some(host) = host.upgrade() else { return };
            let guests = changes.borrow_and_update().presences();
            if guests == listed {
                continue;
            }
            model.show_guests(&guests);
            for (name, presence) in &guests {
                if *presence != Presence::Absent
                    && listed.contains(&(name.clone(), Presence::Absent))
                    && let Some(session) = host.session()
                {
                    session.tell(phones::has_joined(name));
                }
            }
            listed = guests;
        }
    }
}
