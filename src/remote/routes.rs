//! The requests of a page.

use std::{net::IpAddr, sync::Arc};

use axum::{
    Extension, Json, Router,
    extract::{DefaultBodyLimit, Query, State},
    http::StatusCode,
    middleware,
    routing::{get, post},
};
use serde::{Deserialize, Serialize};
use tokio::{
    sync::{mpsc, oneshot, watch},
    time::timeout,
};

use super::{
    limits, request_checks,
    request_checks::{RequestChecks, Visitor},
    seating::Seating,
};
use crate::view::{
    Input,
    guest::{Answer, Outcome, TakenSeat},
};

/// A move on its way to the main thread. Dropping it refuses it as late.
pub(super) struct MoveRequest {
    pub(super) name: String,
    pub(super) state: u64,
    pub(super) wanted: Input,
    pub(super) reply: oneshot::Sender<Outcome>,
}

#[derive(Clone)]
pub(super) struct ServerState {
    pub(super) seating: watch::Sender<Seating>,
    pub(super) moves: mpsc::Sender<MoveRequest>,
}

pub(super) fn router(
    page: Router<ServerState>,
    game: ServerState,
    checks: RequestChecks,
) -> Router {
    page.route("/state", get(news))
        .route("/seat", post(sit).delete(leave))
        .route("/move", post(play))
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .layer(middleware::from_fn_with_state(Arc::new(checks), request_checks::check_request))
        .with_state(game)
}

#[derive(Deserialize)]
struct Known {
    after: Option<u64>,
}

/// Waits until there is another version than the one that the page has.
async fn news(
    State(game): State<ServerState>,
    Extension(visitor): Extension<Visitor>,
    Query(known): Query<Known>,
) -> Result<Json<Answer>, StatusCode> {
    let secret = match visitor {
        Visitor::Stranger => return Err(StatusCode::UNAUTHORIZED),
        Visitor::Invited => None,
        Visitor::Seated { secret, .. } => Some(secret),
    };
    let mut changes = game.seating.subscribe();
    let is_news = |seating: &Seating| seating.has_ended() || Some(seating.version()) != known.after;
    // Without news it gets the same again, which shows that it is not cut off.
    drop(timeout(limits::TIME_FOR_NEWS, changes.wait_for(is_news)).await);
    let seating = game.seating.borrow();
    if seating.has_ended() {
        return Err(StatusCode::GONE);
    }
    // The seat may have been freed meanwhile.
    let name = secret.map(|secret| seating.holder(&secret).ok_or(StatusCode::UNAUTHORIZED));
    Ok(Json(seating.answer(name.transpose()?)))
}

#[derive(Deserialize)]
struct ChosenSeat {
    name: String,
}

async fn sit(
    State(game): State<ServerState>,
    Extension(visitor): Extension<Visitor>,
    Extension(address): Extension<IpAddr>,
    Json(chosen): Json<ChosenSeat>,
) -> Result<Json<TakenSeat>, StatusCode> {
    let Visitor::Invited = visitor else { return Err(StatusCode::UNAUTHORIZED) };
    let mut secret = None;
    game.seating.send_if_modified(|seating| {
        secret = seating.sit(&chosen.name, address);
        secret.is_some()
    });
    Ok(Json(TakenSeat { secret: secret.ok_or(StatusCode::CONFLICT)?.reveal().to_owned() }))
}

#[derive(Serialize)]
struct Nothing {}

async fn leave(
    State(game): State<ServerState>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Json<Nothing>, StatusCode> {
    let Visitor::Seated { name, .. } = visitor else { return Err(StatusCode::UNAUTHORIZED) };
    game.seating.send_modify(|seating| seating.free(&name));
    Ok(Json(Nothing {}))
}

#[derive(Deserialize)]
struct Tap {
    state: u64,
    #[serde(rename = "move")]
    wanted: String,
}

/// Only a move that is on offer reaches the main thread.
async fn play(
    State(game): State<ServerState>,
    Extension(visitor): Extension<Visitor>,
    Json(Tap { state, wanted }): Json<Tap>,
) -> Result<Json<Outcome>, StatusCode> {
    let Visitor::Seated { name, secret } = visitor else { return Err(StatusCode::UNAUTHORIZED) };
    let wanted = {
        let seating = game.seating.borrow();
        // The seat may have been freed while the body was on its way.
        seating.holder(&secret).ok_or(StatusCode::UNAUTHORIZED)?;
        seating.offered(&name, state, &wanted).ok_or(StatusCode::CONFLICT)?
    };
    let (reply, outcome) = oneshot::channel();
    let request = MoveRequest { name, state, wanted, reply };
    game.moves.send(request).await.map_err(|_| StatusCode::GONE)?;
    outcome.await.map(Json).map_err(|_| StatusCode::CONFLICT)
}
