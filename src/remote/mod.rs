//! Serves the lobby and the running game to browsers. `docs/phones.md` has the limits and the requests.
//!
//! On the main thread, the `publisher` copies what there is to show into the `seating`, and
//! `requests` does what the guests ask for. Everything that a stranger can reach runs on the
//! `server`'s thread, and so does putting a `scene` into each guest's words.

mod admission;
mod host;
mod languages;
mod limits;
pub(crate) mod network;
mod page;
mod publisher;
mod request_checks;
mod requests;
mod routes;
mod scene;
mod seating;
mod secret;
mod server;

pub(crate) use host::Host;
