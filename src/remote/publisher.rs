//! Keeps the seating's scene in step with the lobby, or else with the running game.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use glib::prelude::*;
use tokio::sync::watch;

use super::{
    scene::{Lobby, Milestone, Scene, TablePlayer},
    seating::Seating,
};
use crate::{
    model::{game::GameEvent, setup::LobbyModel},
    rules::Attendance,
    session::{Session, SessionEvent},
    words::phones::SeatLoss,
};

pub(super) struct Publisher {
    pub(super) seating: watch::Sender<Seating>,
    session: RefCell<Weak<Session>>,
    lobby: RefCell<Option<(LobbyModel, glib::SignalHandlerId)>>,
    milestone: RefCell<Option<Box<Milestone>>>,
}

impl Publisher {
    pub(super) fn new(seating: Seating) -> Rc<Self> {
        Rc::new(Self {
            seating: watch::Sender::new(seating),
            session: RefCell::default(),
            lobby: RefCell::default(),
            milestone: RefCell::default(),
        })
    }

    pub(super) fn lobby(&self) -> Option<LobbyModel> {
        self.lobby.borrow().as_ref().map(|(lobby, _)| lobby.clone())
    }

    /// `None` while a lobby is shown in its place.
    pub(super) fn session(&self) -> Option<Rc<Session>> {
        self.session.borrow().upgrade().filter(|_| self.lobby.borrow().is_none())
    }

    /// Whoever holds a seat comes along into the lobby.
    pub(super) fn set_lobby(self: &Rc<Self>, lobby: Option<&LobbyModel>) {
        if self.lobby().as_ref() == lobby {
            return;
        }
        if let Some((earlier, handler)) = self.lobby.take() {
            earlier.disconnect(handler);
            self.seating.send_modify(Seating::forget_leavers);
        }
        if let Some(lobby) = lobby {
            let names = self.seating.borrow().names();
            names.iter().for_each(|name| lobby.add_person(name, None));
            let show = glib::clone!(
                #[weak(rename_to = publisher)]
                self,
                move |_: &LobbyModel| publisher.show(None, SeatLoss::Removed)
            );
            self.lobby.replace(Some((lobby.clone(), lobby.connect_changed(show))));
        }
        self.show(None, SeatLoss::OtherGame);
    }

    /// Until that session closes.
    pub(super) fn share(self: &Rc<Self>, session: &Rc<Session>) {
        self.session.replace(Rc::downgrade(session));
        session.subscribe(glib::clone!(
            #[weak(rename_to = publisher)]
            self,
            move |event| publisher.on_event(event)
        ));
        session.model().connect_sort_dice_notify(glib::clone!(
            #[weak(rename_to = publisher)]
            self,
            move |_| publisher.show(None, SeatLoss::OtherGame)
        ));
        self.seating.send_modify(Seating::forget_leavers);
        self.milestone.take();
        self.show(Some(GameEvent::Restarted), SeatLoss::OtherGame);
    }

    fn on_event(self: &Rc<Self>, event: &SessionEvent) {
        match event {
            SessionEvent::Game(GameEvent::Hinted) => {}
            SessionEvent::Game(event) => self.on_game_event(*event),
            SessionEvent::Closed => {
                self.session.take();
                // The next game usually follows at once, and the pages are not to flicker.
                let publisher = Rc::downgrade(self);
                glib::idle_add_local_once(move || {
                    if let Some(publisher) = publisher.upgrade()
                        && publisher.session().is_none()
                    {
                        publisher.show(None, SeatLoss::OtherGame);
                    }
                });
            }
            _ => {}
        }
    }

    fn on_game_event(&self, event: GameEvent) {
        let Some(session) = self.session() else { return };
        let scene = self.scene(Some(event));
        let present = match event {
            GameEvent::Joined(seat) | GameEvent::Attended(seat)
                if session.model().game().attendance(seat) == Attendance::Present =>
            {
                scene
                    .players
                    .iter()
                    .find(|one| one.seat == Some(seat))
                    .map(|one| one.name().to_owned())
            }
            _ => None,
        };
        self.seating.send_modify(|seating| {
            // In a rematch it is the seats that change, and not the names.
            if event != GameEvent::Restarted {
                seating.rename(&new_names(&seating.scene, &scene));
            }
            seating.show(scene, SeatLoss::Removed);
            // As when the host undoes a removal.
            if let Some(name) = present {
                seating.bring_back(&name);
            }
        });
    }

    fn show(&self, event: Option<GameEvent>, loss: SeatLoss) {
        let scene = self.scene(event);
        self.seating.send_modify(|seating| seating.show(scene, loss));
    }

    fn scene(&self, event: Option<GameEvent>) -> Scene {
        if let Some(lobby) = self.lobby() {
            let game = self.session.borrow().upgrade().map(|session| session.model().game());
            let interrupts = game.is_some_and(|game| game.has_begun() && !game.is_over());
            return Scene::of_lobby(Lobby {
                lineup: lobby.lineup(),
                known: lobby.names_to_offer(),
                interrupts,
            });
        }
        let Some(table) = self.session().map(|session| session.model().table()) else {
            return Scene::default();
        };
        if let Some(event) = event {
            let state = self.seating.borrow().state + 1;
            let milestone = Milestone { state, table: table.clone(), event };
            if milestone.notice().is_some() {
                self.milestone.replace(Some(Box::new(milestone)));
            }
        }
        Scene::of_game(table, event, self.milestone.borrow().clone())
    }
}

/// Each seat's name before and after.
fn new_names(before: &Scene, after: &Scene) -> Vec<(String, String)> {
    let renamed = |old: &TablePlayer| {
        let new = after.players.iter().find(|new| new.seat == old.seat)?;
        Some((old.name().to_owned(), new.name().to_owned()))
    };
    before.players.iter().filter_map(renamed).collect()
}
