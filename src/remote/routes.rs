//! The requests of a page.

use std::{
    net::IpAddr,
    sync::{Arc, Mutex, PoisonError},
    time::Instant,
};

use axum::{
    Extension, Json, Router,
    extract::{DefaultBodyLimit, Query, State},
    http::StatusCode,
    middleware,
    routing::{get, post},
};
use serde::Deserialize;
use tokio::{
    sync::{mpsc, oneshot, watch},
    time::timeout,
};

use super::{
    admission::{self, Applicant, Welcome},
    languages::Language,
    limits,
    request_checks::{self, RequestChecks, Visitor},
    requests::Request,
    scene::Scene,
    seating::{Ending, Seating},
    secret::Secret,
};
use crate::{
    rules::Look,
    view::{
        Choice,
        answers::{Admission, Answer, Outcome, Screen},
    },
    words::phones,
};

#[derive(Clone)]
pub(super) struct ServerState {
    own_address: IpAddr,
    seating: watch::Sender<Seating>,
    requests: mpsc::Sender<Request>,
    arrivals: Arc<Mutex<limits::Arrivals>>,
}

impl ServerState {
    pub(super) fn new(
        own_address: IpAddr,
        seating: watch::Sender<Seating>,
        requests: mpsc::Sender<Request>,
    ) -> Self {
        Self { own_address, seating, requests, arrivals: Arc::default() }
    }

    /// The visitor's secret and name, and the scene with its state.
    fn seated(&self, visitor: Visitor) -> Result<(Secret, String, Arc<Scene>, u64), StatusCode> {
        let Visitor::Invited(Some(secret)) = visitor else { return Err(StatusCode::UNAUTHORIZED) };
        let seating = self.seating.borrow();
        let name = seating.holder(&secret).ok_or(StatusCode::UNAUTHORIZED)?.to_owned();
        Ok((secret, name, seating.scene.clone(), seating.state))
    }

    /// False if there have been too many.
    fn count_arrival(&self, address: IpAddr, is_new_player: bool) -> bool {
        let mut arrivals = self.arrivals.lock().unwrap_or_else(PoisonError::into_inner);
        arrivals.count(address, is_new_player, Instant::now())
    }

    /// Has the main thread deal with it.
    async fn ask<Reply>(
        &self,
        request: impl FnOnce(oneshot::Sender<Reply>) -> Request,
    ) -> Result<Reply, StatusCode> {
        let (reply, replied) = oneshot::channel();
        self.requests.send(request(reply)).await.map_err(|_| StatusCode::GONE)?;
        replied.await.map_err(|_| StatusCode::CONFLICT)
    }
}

pub(super) fn router(
    page: Router<ServerState>,
    server: ServerState,
    checks: RequestChecks,
) -> Router {
    page.route("/state", get(news))
        .route("/seat", post(sit))
        .route("/choice", get(choice))
        .route("/move", post(play))
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .layer(middleware::from_fn_with_state(Arc::new(checks), request_checks::check_request))
        .with_state(server)
}

#[derive(Deserialize)]
struct KnownVersion {
    after: Option<u64>,
}

/// Waits until there is another version than the one that the page has.
async fn news(
    State(server): State<ServerState>,
    Extension(visitor): Extension<Visitor>,
    Extension(language): Extension<Language>,
    Query(known): Query<KnownVersion>,
) -> Result<Json<Answer>, StatusCode> {
    let Visitor::Invited(secret) = visitor else { return Err(StatusCode::UNAUTHORIZED) };
    let mut changes = server.seating.subscribe();
    let is_news =
        |seating: &Seating| seating.ending.is_some() || Some(seating.version) != known.after;
    // Without news it gets the same again, which shows that it is not cut off.
    drop(timeout(limits::TIME_FOR_NEWS, changes.wait_for(is_news)).await);
    // A copy, so that the main thread need not wait while this is put into words.
    let seating = server.seating.borrow().clone();
    let screen = match seating.ending {
        Some(Ending::Stopped) => return Err(StatusCode::GONE),
        Some(Ending::Paused) => Screen::Paused(true),
        None => language.say(|| screen(&seating, secret.as_ref())),
    };
    Ok(Json(Answer { version: seating.version, state: seating.state, screen }))
}

fn screen(seating: &Seating, secret: Option<&Secret>) -> Screen {
    let scene = &seating.scene;
    let seated = secret.and_then(|secret| seating.holder(secret)).and_then(|name| {
        let game = scene.game_for(name, &seating.rematch_askers(), seating.missing_mover());
        game.map(|game| Screen::Game(Box::new(game)))
            .or_else(|| scene.lobby_for(name).map(Screen::Lobby))
    });
    seated.unwrap_or_else(|| Screen::Door(admission::door(seating, secret)))
}

#[derive(Deserialize)]
struct WantedSeat {
    name: String,
    #[serde(default)]
    face: String,
}

/// Only a visitor who would be let in reaches the main thread.
async fn sit(
    State(server): State<ServerState>,
    Extension(visitor): Extension<Visitor>,
    Extension(address): Extension<IpAddr>,
    Extension(language): Extension<Language>,
    Json(WantedSeat { name, face }): Json<WantedSeat>,
) -> Result<(StatusCode, Json<Admission>), StatusCode> {
    let Visitor::Invited(Some(secret)) = visitor else { return Err(StatusCode::UNAUTHORIZED) };
    let face = Look::read(None, &face).face;
    let is_at_the_computer = address == server.own_address;
    let applicant = Applicant { name, face, secret, address, is_at_the_computer };
    let welcome = admission::admit(&server.seating.borrow(), &applicant);
    let admitted = match welcome {
        Err(refusal) => Err(refusal),
        Ok(Welcome::Seated(_)) => Ok(()),
        Ok(welcome) => {
            let is_new = matches!(welcome, Welcome::NewPlayer(_));
            if !server.count_arrival(address, is_new) {
                return Err(StatusCode::TOO_MANY_REQUESTS);
            }
            server.ask(|reply| Request::Seat { applicant, reply }).await?
        }
    };
    let status = if admitted.is_ok() { StatusCode::OK } else { StatusCode::CONFLICT };
    let refusal = admitted.err().map(|refusal| language.say(|| phones::refusal(&refusal)));
    Ok((status, Json(Admission { refusal: refusal.unwrap_or_default() })))
}

#[derive(Deserialize)]
struct WantedChoice {
    path: String,
}

async fn choice(
    State(server): State<ServerState>,
    Extension(visitor): Extension<Visitor>,
    Extension(language): Extension<Language>,
    Query(wanted): Query<WantedChoice>,
) -> Result<Json<Choice>, StatusCode> {
    let (_, name, scene, _) = server.seated(visitor)?;
    let (table, seat) = scene.seat_of(&name).ok_or(StatusCode::CONFLICT)?;
    language
        .say(|| Choice::at(&table.game, seat, &wanted.path))
        .map(Json)
        .ok_or(StatusCode::CONFLICT)
}

#[derive(Deserialize)]
struct Tap {
    state: u64,
    #[serde(rename = "move")]
    control: String,
}

/// Only a move that is on offer reaches the main thread.
async fn play(
    State(server): State<ServerState>,
    Extension(visitor): Extension<Visitor>,
    Json(Tap { state, control }): Json<Tap>,
) -> Result<Json<Outcome>, StatusCode> {
    let (secret, name, scene, present_state) = server.seated(visitor)?;
    match scene.wish(&name, &control) {
        None => Err(StatusCode::CONFLICT),
        Some(wish) if state != present_state && scene.is_tied_to_its_state(wish) => {
            Err(StatusCode::CONFLICT)
        }
        Some(wish) => {
            server.ask(|reply| Request::Move { secret, state, wish, reply }).await.map(Json)
        }
    }
}
