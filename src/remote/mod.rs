//! Serves the running game to browsers. `docs/phones.md` has the limits and the requests.
//!
//! On the main thread, the `host` writes what to show into the `seating`, and plays the moves that
//! come back. Everything that a stranger can reach runs on the `server`'s thread.

mod host;
mod limits;
pub(crate) mod network;
mod page;
mod request_checks;
mod routes;
mod seating;
mod server;

pub(crate) use host::Host;
