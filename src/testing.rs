//! A main loop for the tests of the models, the session and the widgets.

use std::{
    fs,
    panic::Location,
    path::Path,
    time::{Duration, Instant},
};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Gives a test a main loop of its own, so that tests can run side by side.
pub(crate) fn with_main_context<Output>(test: impl FnOnce() -> Output) -> Output {
    glib::MainContext::new().with_thread_default(test).unwrap()
}

/// Runs the thread's main loop until `done`.
#[track_caller]
pub(crate) fn run_until(done: impl Fn() -> bool) {
    let context = glib::MainContext::ref_thread_default();
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < PATIENCE, "waited in vain: {}", source_at(Location::caller()));
        if !context.iteration(false) {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

/// The statement that begins at `place`.
fn source_at(place: &Location) -> String {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(place.file());
    let source = fs::read_to_string(file).unwrap();
    let lines: Vec<_> = source.lines().skip(place.line() as usize - 1).map(str::trim).collect();
    lines.split_inclusive(|line| line.ends_with(';')).next().unwrap().join(" ")
}
