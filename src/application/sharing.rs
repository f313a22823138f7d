//! Starts and stops sharing the games with phones.

use std::{
    cell::{Cell, RefCell},
    io::{self, ErrorKind},
    net::{IpAddr, SocketAddr, TcpListener},
    rc::{Rc, Weak},
};

use gtk::{ApplicationInhibitFlags as Flags, prelude::*};

use crate::{
    i18n::gettext,
    model::phones::PhonesModel,
    remote::{Host, network},
    session::Session,
    words::phones,
};

#[derive(Default)]
pub(super) struct Sharing {
    pub(super) model: PhonesModel,
    /// `None` while nothing listens.
    host: RefCell<Option<Rc<Host>>>,
    session: RefCell<Weak<Session>>,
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

    /// On the local network, unless the game is shared already. An address that the computer has
    /// lost is kept while anybody is seated, since it may come back.
    pub(super) fn start(&self) {
        let is_seated = self.host().is_some_and(|host| host.has_guests());
        let kept = self.address().filter(|address| is_seated || network::is_own(address.ip()));
        let Some(address) = kept else { return self.start_locally(None) };
        let all = network::local_addresses();
        self.model.set_has_other_networks(all.iter().any(|other| *other != address.ip()));
        self.model.set_advice(match (network::is_own(address.ip()), all.is_empty()) {
            (true, _) => phones::if_nothing_opens(address.port()),
            (false, true) => phones::no_network(),
            (false, false) => phones::cannot_listen(address, &ErrorKind::AddrNotAvailable.into()),
        });
    }

    pub(super) fn try_next_network(&self) {
        self.start_locally(self.address().map(|address| address.ip()));
    }

    /// If that fails, it says why, and any earlier sharing goes on.
    pub(super) fn start_on(&self, wanted: SocketAddr) -> Result<(), String> {
        let is_wanted =
            |own: SocketAddr| own.ip() == wanted.ip() && [0, own.port()].contains(&wanted.port());
        if self.address().is_some_and(is_wanted) {
            return Ok(());
        }
        self.serve(TcpListener::bind(wanted))
            .map_err(|error| phones::cannot_listen(wanted, &error))?;
        self.model.set_has_other_networks(false);
        Ok(())
    }

    pub(super) fn stop(&self) {
        self.host.take();
        self.model.show_unshared(String::new());
    }

    pub(super) fn free_seat(&self, name: &str) {
        if let Some(host) = self.host() {
            host.free_seat(name);
        }
    }

    fn host(&self) -> Option<Rc<Host>> {
        self.host.borrow().clone()
    }

    fn address(&self) -> Option<SocketAddr> {
        self.host().map(|host| host.address())
    }

    fn start_locally(&self, after: Option<IpAddr>) {
        self.host.take();
        let all = network::local_addresses();
        self.model.set_has_other_networks(all.len() > 1);
        let next = all.iter().skip_while(|address| Some(**address) != after).nth(1);
        let Some(&address) = next.or(all.first()) else {
            return self.model.show_unshared(phones::no_network());
        };
        if let Err(error) = self.serve(network::listen_on(address)) {
            log::warn!("cannot listen on {address}: {error}");
            self.model.show_unshared(phones::cannot_listen(
                (address, network::USUAL_PORT).into(),
                &error,
            ));
        }
    }

    fn serve(&self, listener: io::Result<TcpListener>) -> io::Result<()> {
        let host = Host::start(listener?, &self.model)?;
        let session = self.session.borrow().upgrade();
        if let Some(session) = session {
            host.share(&session);
        }
        self.host.replace(Some(host));
        Ok(())
    }
}

/// Nobody touches the computer while they play on their phones, so it would fall asleep.
pub(super) fn stay_awake_for_phones(application: &gtk::Application, phones: &PhonesModel) {
    let cookie = Rc::new(Cell::new(0));
    let model = phones.clone();
    let update = move |application: &gtk::Application| {
        let window = application.active_window().filter(|_| model.connected());
        let inhibit = |window: gtk::Window| {
            let reason = gettext("Shared with Phones");
            application.inhibit(Some(&window), Flags::IDLE | Flags::SUSPEND, Some(&reason))
        };
        let earlier = cookie.replace(window.map_or(0, inhibit));
        if earlier != 0 {
            application.uninhibit(earlier);
        }
    };
    // On Wayland the request ends with its window, and each game has new ones.
    application.connect_active_window_notify(update.clone());
    phones.connect_connected_notify(glib::clone!(
        #[weak]
        application,
        move |_| update(&application)
    ));
}
