//! The thread that talks to the network.

use std::{
    collections::HashMap,
    io,
    io::Write,
    net::{IpAddr, SocketAddr, TcpListener},
    thread,
    thread::JoinHandle,
    time::Duration,
};

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::TcpStream,
    sync::{mpsc, oneshot, watch},
    task,
    task::JoinSet,
    time::{interval, sleep, timeout},
};

use super::{
    limits, page, request_checks::RequestChecks, requests::Request, routes, routes::ServerState,
    seating::Seating, secret::Secret,
};

/// Dropping it closes the port and every connection.
pub(super) struct Server {
    pub(super) address: SocketAddr,
    /// Dropping it ends the thread.
    running: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub(super) fn start(
        listener: TcpListener,
        code: &Secret,
        seating: &watch::Sender<Seating>,
        requests: &mpsc::Sender<Request>,
    ) -> io::Result<Self> {
        let address = listener.local_addr()?;
        let checks = RequestChecks::new(address, code.clone(), seating.clone());
        let state = ServerState::new(address.ip(), seating.clone(), requests.clone());
        let router = routes::router(page::router(), state, checks);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let (running, stopped) = oneshot::channel();
        let accepting = accept(listener, router, seating.clone(), stopped);
        let thread = thread::Builder::new()
            .name("phones".into())
            .spawn(move || runtime.block_on(accepting))?;
        Ok(Self { address, running: Some(running), thread: Some(thread) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.running.take();
        if let Some(Err(_)) = self.thread.take().map(JoinHandle::join) {
            log::error!("the server for the phones has failed");
        }
    }
}

const FULL: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\nConnection: close\r\n\r\n";
/// For the pages to be told that sharing has stopped.
const TIME_TO_FINISH: Duration = Duration::from_millis(50);
/// Without a pause, a lack of file descriptors would keep a core busy.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(50);

/// Accepts connections within the limits, until it is `stopped`.
/// Each connection carries one request, so that none lasts long.
async fn accept(
    listener: tokio::net::TcpListener,
    router: Router,
    seating: watch::Sender<Seating>,
    mut stopped: oneshot::Receiver<()>,
) {
    let mut tasks = JoinSet::new();
    let mut open = HashMap::<task::Id, IpAddr>::new();

    let mut seconds = interval(Duration::from_secs(1));
    loop {
        tokio::select! {
            biased;
            _ = &mut stopped => break,
            Some(done) = tasks.join_next_with_id() => {
                open.remove(&done.map_or_else(|error| error.id(), |(id, ())| id));
            }
            _ = seconds.tick() => {
                seating.send_if_modified(Seating::notice_silence);
            }
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => {
                    let own = open.values().filter(|address| **address == peer.ip()).count();
                    if limits::has_room(open.len(), own, seating.borrow().is_seated(peer.ip())) {
                        let task = tasks.spawn(serve(stream, peer.ip(), router.clone()));
                        open.insert(task.id(), peer.ip());
                    } else {
                        // Closing it is refusal enough if this fails.
                        stream.into_std().and_then(|mut stream| stream.write(FULL)).ok();
                    }
                }
                Err(error) => {
                    log::debug!("cannot accept a connection: {error}");
                    sleep(PAUSE_AFTER_FAILURE).await;
                }
            },
        }
    }
    drop(listener);
    drop(timeout(TIME_TO_FINISH, async { while tasks.join_next().await.is_some() {} }).await);
}

async fn serve(stream: TcpStream, address: IpAddr, router: Router) {
    let service = TowerToHyperService::new(router.layer(Extension(address)));
    let connection = http1::Builder::new()
        .keep_alive(false)
        .max_buf_size(limits::HEAD_BYTES)
        .timer(TokioTimer::new())
        .header_read_timeout(limits::TIME_FOR_THE_HEAD)
        .serve_connection(TokioIo::new(stream), service);
    if let Ok(Err(error)) = timeout(limits::TIME_FOR_A_CONNECTION, connection).await {
        log::debug!("a connection has failed: {error}");
    }
}
