//! Work that is too slow for the main thread, and the state of such work while a page waits for it.

use std::cell::{Cell, RefCell};

use glib::{prelude::*, subclass::prelude::*};
use gtk::gio;

use super::{objects::set_if_new, preparation::Preparation};
use crate::rules::Rules;

#[derive(Debug, thiserror::Error)]
pub(crate) enum WorkerError {
    /// With the message of its panic.
    #[error("a worker thread failed: {0}")]
    Panicked(String),
    #[error("nobody waits for the work any more")]
    Abandoned,
}

/// Runs `work` on another thread.
pub(crate) async fn run<Output: Send + 'static>(
    work: impl FnOnce() -> Output + Send + 'static,
) -> Result<Output, WorkerError> {
    gio::spawn_blocking(work).await.map_err(|panic| {
        let literal = panic.downcast_ref::<&str>().map(ToString::to_string);
        WorkerError::Panicked(literal.or_else(|| panic.downcast_ref().cloned()).unwrap_or_default())
    })
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Job)]
    pub(crate) struct Job {
        /// Whether the result of the latest run has been applied.
        #[property(get)]
        pub(super) done: Cell<bool>,
        #[property(get)]
        pub(super) failed: Cell<bool>,
        /// What the latest run waits for, before it can begin.
        #[property(get)]
        pub(super) preparation: RefCell<Preparation>,
        pub(super) latest_run: Cell<u64>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Job {
        const NAME: &str = "FivefoldJob";
        type Type = super::Job;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Job {}
}

glib::wrapper! {
    pub(crate) struct Job(ObjectSubclass<imp::Job>);
}

impl Default for Job {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Job {
    /// Runs `work` on another thread and gives the result to `apply`, unless `owner` is gone or the
    /// job has been run again by then.
    pub(crate) fn run<Owner: IsA<glib::Object>, Output: Send + 'static>(
        &self,
        owner: &Owner,
        work: impl FnOnce() -> Output + Send + 'static,
        apply: impl FnOnce(&Owner, Output) + 'static,
    ) {
        self.run_after(Preparation::default(), owner, work, apply);
    }

    /// The same, for work that needs the solver of `rules`.
    pub(crate) fn run_solved<Owner: IsA<glib::Object>, Output: Send + 'static>(
        &self,
        rules: &Rules,
        owner: &Owner,
        work: impl FnOnce() -> Output + Send + 'static,
        apply: impl FnOnce(&Owner, Output) + 'static,
    ) {
        let preparation = Preparation::of(rules);
        preparation.start();
        self.run_after(preparation, owner, work, apply);
    }

    fn run_after<Owner: IsA<glib::Object>, Output: Send + 'static>(
        &self,
        preparation: Preparation,
        owner: &Owner,
        work: impl FnOnce() -> Output + Send + 'static,
        apply: impl FnOnce(&Owner, Output) + 'static,
    ) {
        let this_run = self.imp().latest_run.get() + 1;
        self.imp().latest_run.set(this_run);
        let ready = preparation.ready();
        set_if_new(&self.imp().preparation, preparation, || self.notify_preparation());
        set_if_new(&self.imp().done, false, || self.notify_done());
        set_if_new(&self.imp().failed, false, || self.notify_failed());
        // Weak, so that the preparation stops when the page is closed.
        let job = self.downgrade();
        let owner = owner.downgrade();
        glib::spawn_future_local(async move {
            if !ready.await {
                return;
            }
            let Some(job) = job.upgrade() else { return };
            let result = run(work).await;
            let Some(owner) = owner.upgrade() else { return };
            if job.imp().latest_run.get() != this_run {
                return;
            }
            match result {
                Ok(output) => {
                    apply(&owner, output);
                    // Applying the result may have begun the next run.
                    set_if_new(&job.imp().done, job.imp().latest_run.get() == this_run, || {
                        job.notify_done()
                    });
                }
                Err(error) => {
                    log::error!("{} has no result: {error}", owner.type_());
                    set_if_new(&job.imp().failed, true, || job.notify_failed());
                }
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use std::{cell::RefCell, rc::Rc, sync::mpsc};

    use super::*;
    use crate::testing::{run_until, with_main_context};

    #[test]
    fn only_the_latest_run_is_applied() {
        with_main_context(|| {
            let job = Job::default();
            let applied = Rc::new(RefCell::new(Vec::new()));
            let (release, released) = mpsc::channel();
            let record = || {
                let applied = applied.clone();
                move |_: &Job, name| applied.borrow_mut().push(name)
            };
            job.run(&job, move || released.recv().unwrap(), record());
            job.run(&job, || "second", record());
            run_until(|| job.done());
            release.send("first").unwrap();
            run_until(|| Rc::strong_count(&applied) == 1);
            assert_eq!(*applied.borrow(), ["second"]);
        });
    }

    #[test]
    fn a_panic_is_a_failure_until_the_next_run() {
        with_main_context(|| {
            let job = Job::default();
            job.run(&job, || panic!("on purpose"), |_, (): ()| ());
            run_until(|| job.failed());
            assert!(!job.done());
            job.run(&job, || (), |_, ()| ());
            run_until(|| job.done());
            assert!(!job.failed());
        });
    }
}
