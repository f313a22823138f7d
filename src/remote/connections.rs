//! Accepts connections, within the limits. Each carries one request, so that none lasts long.

use std::{collections::HashMap, io::Write, net::IpAddr, time::Duration};

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
    task::{self, JoinSet},
    time::{interval, sleep, timeout},
};

use super::{limits, seating::Seating};

const FULL: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\nConnection: close\r\n\r\n";
/// For the pages to be told that sharing has stopped.
const TIME_TO_FINISH: Duration = Duration::from_millis(50);
/// Without a pause, a lack of file descriptors would keep a core busy.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(50);

/// Until the seating has ended.
pub(super) async fn accept(listener: TcpListener, router: Router, seating: watch::Sender<Seating>) {
    let (mut tasks, mut open) = (JoinSet::new(), HashMap::<task::Id, IpAddr>::new());
    let (mut changes, mut seconds) = (seating.subscribe(), interval(Duration::from_secs(1)));
    while !changes.borrow_and_update().has_ended() {
        tokio::select! {
            biased;
            _ = changes.changed() => {}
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
