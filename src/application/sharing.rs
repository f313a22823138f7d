//! Starts and stops sharing with phones, and follows the computer from network to network.

use std::{
    cell::{Cell, LazyCell, RefCell},
    io::{self, ErrorKind},
    net::{SocketAddr, TcpListener},
    rc::{Rc, Weak},
};

use crate::{
    model::{phones::PhonesModel, setup::LobbyModel},
    remote::{Host, network},
    session::Session,
    store::{InvitationFile, SavedInvitation},
    words::phones,
};

pub(super) struct Sharing {
    pub(super) model: PhonesModel,
    /// `None` while nothing listens.
    host: RefCell<Option<Rc<Host>>>,
    session: RefCell<Weak<Session>>,
    lobby: RefCell<Option<LobbyModel>>,
    pub(super) file: LazyCell<InvitationFile>,
    /// Where phones have joined, or the host has gone with Try Another Network. It is used whenever
    /// the computer has it.
    favorite: Cell<Option<SocketAddr>>,
    /// Whether the networks are being looked at every second.
    is_watching: Cell<bool>,
}

impl Default for Sharing {
    fn default() -> Self {
        Self {
            model: PhonesModel::default(),
            host: RefCell::default(),
            session: RefCell::default(),
            lobby: RefCell::default(),
            file: LazyCell::new(InvitationFile::of_user),
            favorite: Cell::default(),
            is_watching: Cell::default(),
        }
    }
}

impl Sharing {
    pub(super) fn set_session(&self, session: &Rc<Session>) {
        self.session.replace(Rc::downgrade(session));
        if let Some(host) = self.host() {
            host.share(session);
        }
    }

    pub(super) fn forget_session(&self) {
        self.session.take();
    }

    pub(super) fn set_lobby(&self, lobby: Option<LobbyModel>) {
        if let Some(host) = self.host() {
            host.set_lobby(lobby.as_ref());
        }
        self.lobby.replace(lobby);
    }

    /// On the likeliest network, unless the game is shared already. The model has any problem.
    pub(super) fn start(self: &Rc<Self>) {
        self.follow_network();
        self.watch_network();
    }

    /// If that fails, it says why, and any earlier sharing goes on.
    pub(super) fn start_on(self: &Rc<Self>, wanted: SocketAddr) -> Result<(), String> {
        let is_wanted =
            |own: &SocketAddr| own.ip() == wanted.ip() && [0, own.port()].contains(&wanted.port());
        if !self.address().as_ref().is_some_and(is_wanted) {
            let earlier = self.earlier_invitation();
            let listener = match earlier.as_ref().map(|earlier| earlier.address).filter(is_wanted) {
                Some(address) if wanted.port() == 0 => network::listen_on(address),
                _ => TcpListener::bind(wanted),
            };
            self.serve(listener, earlier).map_err(|error| phones::cannot_listen(wanted, &error))?;
        }
        if let Some(host) = self.host() {
            host.is_fixed.set(true);
        }
        self.start();
        Ok(())
    }

    pub(super) fn try_next_network(&self) {
        let all = network::reach().addresses;
        let present = self.address().map(|address| address.ip());
        let next = all.iter().skip_while(|address| Some(**address) != present).nth(1);
        if let (Some(host), Some(next)) = (self.host(), next.or(all.first())) {
            host.is_fixed.set(false);
            self.favorite.set(Some((*next, network::USUAL_PORT).into()));
            self.go_to_best_network();
        }
    }

    /// Ends every link, now and after a restart.
    pub(super) fn stop(&self) {
        if let Some(host) = self.host.take() {
            host.stop();
        }
        self.favorite.take();
        self.file.write(None);
        self.model.show_unshared();
    }

    /// For a new game: unless it is shared, nobody is going to come back to their seat.
    pub(super) fn forget_earlier_invitation(&self) {
        if self.host().is_none() {
            self.file.write(None);
        }
    }

    /// For the end of the program.
    pub(super) fn pause(&self) {
        if let Some(host) = self.host.take() {
            host.pause();
        }
        self.file.flush();
    }

    pub(super) fn host(&self) -> Option<Rc<Host>> {
        self.host.borrow().clone()
    }

    pub(super) fn address(&self) -> Option<SocketAddr> {
        self.host().map(|host| host.address())
    }

    /// `None` while the game is shared.
    fn earlier_invitation(&self) -> Option<SavedInvitation> {
        if self.host().is_some() {
            return None;
        }
        self.file.read(self.lobby.borrow().is_none())
    }

    /// GLib's network monitor tells of routes, and not of every change of address.
    fn watch_network(self: &Rc<Self>) {
        if self.is_watching.replace(true) {
            return;
        }
        let sharing = self.clone();
        glib::timeout_add_seconds_local(1, move || {
            // A network that comes after the host has given up must not start anything.
            let is_waiting = sharing.model.on_screen() && !sharing.model.problem().is_empty();
            sharing.is_watching.set(sharing.model.shared() || is_waiting);
            if sharing.is_watching.get() {
                sharing.follow_network();
            }
            sharing.is_watching.get().into()
        });
    }

    fn follow_network(&self) {
        match self.host() {
            Some(host) if host.is_fixed.get() => self.check_fixed_address(host.address()),
            Some(host) if self.model.connected() => {
                self.favorite.set(Some(host.address()));
                self.go_to_best_network();
            }
            _ => self.go_to_best_network(),
        }
    }

    fn check_fixed_address(&self, address: SocketAddr) {
        let is_lost = !network::is_own(address.ip());
        self.model.set_has_other_networks(is_lost && !network::reach().addresses.is_empty());
        let problem =
            is_lost.then(|| phones::cannot_listen(address, &ErrorKind::AddrNotAvailable.into()));
        self.model.show_problem(problem.unwrap_or_default());
    }

    /// Without any network it stays where it is, since that address may come back.
    fn go_to_best_network(&self) {
        let reach = network::reach();
        self.model.set_has_other_networks(reach.addresses.len() > 1);
        let earlier = self.earlier_invitation();
        if let Some(earlier) = &earlier {
            self.favorite.set(Some(earlier.address));
        }
        let fixed =
            earlier.as_ref().filter(|earlier| earlier.is_fixed).map(|earlier| earlier.address);
        let fixed = fixed.filter(|address| network::is_own(address.ip()));
        let favorite =
            self.favorite.get().filter(|address| reach.addresses.contains(&address.ip()));
        let likeliest =
            reach.addresses.first().map(|address| (*address, network::USUAL_PORT).into());
        let Some(best) = fixed.or(favorite).or(likeliest) else {
            return self.model.show_problem(
                reach.public.map_or_else(phones::no_network, phones::public_address),
            );
        };
        if self.address().is_none_or(|present| present.ip() != best.ip()) {
            if let Err(error) = self.serve(network::listen_on(best), earlier) {
                return self.model.show_problem(phones::cannot_listen(best, &error));
            }
            if let Some(host) = self.host() {
                host.is_fixed.set(fixed.is_some());
            }
        }
        self.model.show_problem(String::new());
    }

    fn serve(
        &self,
        listener: io::Result<TcpListener>,
        earlier: Option<SavedInvitation>,
    ) -> io::Result<()> {
        if let Some(host) = self.host() {
            return host.move_to(listener?);
        }
        let host = Host::start(listener?, earlier, &self.model, &self.file)?;
        self.host.replace(Some(host.clone()));
        let lobby = self.lobby.borrow().clone();
        host.set_lobby(lobby.as_ref());
        let session = self.session.borrow().upgrade();
        if let Some(session) = session {
            host.share(&session);
        }
        Ok(())
    }
}
