//! Keeps the latest of some large results, for as long as they fit.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A game needs a few, but many games may be played side by side.
const KEPT_COUNT: usize = 32;

pub(super) struct Recent<Value> {
    most_bytes: usize,
    /// Each with its bytes. The last to be used comes first.
    kept: Mutex<Vec<(Arc<Value>, usize)>>,
}

impl<Value> Recent<Value> {
    /// The latest stays, however large it is.
    pub(super) fn new(most_bytes: usize) -> Self {
        Self { most_bytes, kept: Mutex::default() }
    }

    /// One that `fits`, or else the one that `make` gives with its bytes.
    pub(super) fn find_or_make(
        &self,
        fits: impl Fn(&Value) -> bool,
        make: impl FnOnce() -> (Value, usize),
    ) -> Arc<Value> {
        let mut kept = self.lock();
        if let Some(index) = kept.iter().position(|(known, _)| fits(known)) {
            kept[..=index].rotate_right(1);
            return kept[0].0.clone();
        }
        // Made without the lock, so that other games need not wait.
        drop(kept);
        let (made, own_bytes) = make();
        let made = Arc::new(made);
        let mut kept = self.lock();
        let mut bytes = own_bytes;
        kept.retain(|(_, older)| {
            bytes += older;
            bytes <= self.most_bytes
        });
        kept.insert(0, (made.clone(), own_bytes));
        kept.truncate(KEPT_COUNT);
        made
    }

    pub(super) fn bytes(&self) -> usize {
        self.lock().iter().map(|(_, bytes)| bytes).sum()
    }

    fn lock(&self) -> MutexGuard<'_, Vec<(Arc<Value>, usize)>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
