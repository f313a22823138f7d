//! What every request must pass, and who sent it.

use std::{
    net::{IpAddr, SocketAddr},
    sync::{Arc, Mutex, PoisonError},
    time::Instant,
};

use axum::{
    Extension,
    body::HttpBody,
    extract::{Request, State},
    http::{HeaderName, HeaderValue, Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use tokio::sync::watch;

use super::{languages::Language, limits, limits::Limiter, seating::Seating, secret::Secret};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

const CODE: HeaderName = HeaderName::from_static("fivefold-code");

/// What the headers have shown.
#[derive(Clone)]
pub(super) enum Visitor {
    Stranger,
    /// Knows the code, or holds a seat. The secret is their browser's, whether or not it holds one.
    Invited(Option<Secret>),
}

#[derive(PartialEq, Eq, Hash)]
enum Client {
    Address(IpAddr),
    Seat(String),
}

struct Limiters {
    requests: Limiter<Client>,
    own_guesses: Limiter<IpAddr>,
    all_guesses: Limiter<()>,
}

pub(super) struct RequestChecks {
    /// As a browser writes it: without port 80.
    host: String,
    code: Secret,
    seating: watch::Sender<Seating>,
    limiters: Mutex<Limiters>,
}

pub(super) async fn check_request(
    State(checks): State<Arc<RequestChecks>>,
    Extension(address): Extension<IpAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let mut response =
        match checks.check(&request).and_then(|()| checks.identify(&request, address)) {
            Ok(visitor) => {
                let language = text(&request, header::ACCEPT_LANGUAGE).unwrap_or_default();
                let language = Language::wanted_by(language);
                request.extensions_mut().insert(visitor);
                request.extensions_mut().insert(language);
                next.run(request).await
            }
            Err(refusal) => refusal.into_response(),
        };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

impl RequestChecks {
    pub(super) fn new(address: SocketAddr, code: Secret, seating: watch::Sender<Seating>) -> Self {
        let limiters = Mutex::new(Limiters {
            requests: Limiter::new(limits::REQUESTS),
            own_guesses: Limiter::new(limits::WRONG_CODES_PER_ADDRESS),
            all_guesses: Limiter::new(limits::WRONG_CODES),
        });
        Self { host: address.to_string().trim_end_matches(":80").into(), code, seating, limiters }
    }

    /// A page from elsewhere gets nowhere, not even under a name that it has pointed here.
    fn check(&self, request: &Request) -> Result<(), StatusCode> {
        if text(request, header::HOST) != Some(&self.host) {
            return Err(StatusCode::MISDIRECTED_REQUEST);
        }
        let is_from_own_page = match request.headers().get(header::ORIGIN) {
            Some(origin) => *origin == format!("http://{}", self.host),
            None => [Method::GET, Method::HEAD].contains(request.method()),
        };
        if !is_from_own_page {
            return Err(StatusCode::FORBIDDEN);
        }
        if request.body().size_hint().lower() > limits::BODY_BYTES as u64 {
            return Err(StatusCode::PAYLOAD_TOO_LARGE);
        }
        Ok(())
    }

    fn identify(&self, request: &Request, address: IpAddr) -> Result<Visitor, StatusCode> {
        let shown =
            text(request, header::AUTHORIZATION).and_then(|text| text.strip_prefix("Seat "));
        let secret = shown.and_then(Secret::read_for_a_seat);
        let seat = secret
            .as_ref()
            .and_then(|secret| Some(self.seating.borrow().holder(secret)?.to_owned()));
        let sender = seat.clone().map_or(Client::Address(address), Client::Seat);
        let mut limiters = self.limiters.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        if !limiters.requests.allows(&sender, now) {
            return Err(StatusCode::TOO_MANY_REQUESTS);
        }
        limiters.requests.count(sender, now);
        if let Some(name) = seat {
            self.seating.send_if_modified(|seating| seating.hear_from(&name, address));
            return Ok(Visitor::Invited(secret));
        }
        let Some(guess) = text(request, CODE) else { return Ok(Visitor::Stranger) };
        // Also for the right code, or the refusal would tell a guesser which that is.
        if !limiters.own_guesses.allows(&address, now) || !limiters.all_guesses.allows(&(), now) {
            return Err(StatusCode::TOO_MANY_REQUESTS);
        }
        if self.code.is(guess) {
            return Ok(Visitor::Invited(secret));
        }
        limiters.own_guesses.count(address, now);
        limiters.all_guesses.count((), now);
        Ok(Visitor::Stranger)
    }
}

fn text(request: &Request, name: HeaderName) -> Option<&str> {
    request.headers().get(name)?.to_str().ok()
}
