//! Work that is too slow for the main thread.

use gtk::gio;

/// The work panicked, with this message.
#[derive(Debug, thiserror::Error)]
#[error("a worker thread failed: {0}")]
pub(crate) struct WorkerError(String);

/// Runs `work` on another thread.
pub(crate) async fn run<Output: Send + 'static>(
    work: impl FnOnce() -> Output + Send + 'static,
) -> Result<Output, WorkerError> {
    gio::spawn_blocking(work).await.map_err(|panic| {
        let literal = panic.downcast_ref::<&str>().map(ToString::to_string);
        WorkerError(literal.or_else(|| panic.downcast_ref().cloned()).unwrap_or_default())
    })
}
