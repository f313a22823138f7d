//! The thread that talks to the network.

use std::{
    io,
    net::{SocketAddr, TcpListener},
    thread::{self, JoinHandle},
};

use tokio::sync::{mpsc, watch};

use super::{
    connections, page,
    routes::{self, MoveRequest, ServerState},
    screening::Screening,
    seating::Seating,
    secrets::Secret,
};
use crate::rules::MAX_PLAYERS;

/// Dropping it closes the port and every connection.
pub(super) struct Server {
    pub(super) address: SocketAddr,
    pub(super) code: Secret,
    pub(super) seating: watch::Sender<Seating>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub(super) fn start(listener: TcpListener) -> io::Result<(Self, mpsc::Receiver<MoveRequest>)> {
        let (address, code) = (listener.local_addr()?, Secret::code());
        let seating = watch::Sender::default();
        let (moves, requests) = mpsc::channel(MAX_PLAYERS);
        let screening = Screening::new(address, code.clone(), seating.clone());
        let router = routes::router(
            page::router(),
            ServerState { seating: seating.clone(), moves },
            screening,
        );
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let accept = connections::accept(listener, router, seating.clone());
        let thread =
            thread::Builder::new().name("phones".into()).spawn(move || runtime.block_on(accept))?;
        Ok((Self { address, code, seating, thread: Some(thread) }, requests))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.seating.send_modify(Seating::end);
        if let Some(Err(_)) = self.thread.take().map(JoinHandle::join) {
            log::error!("the server for the phones has failed");
        }
    }
}
