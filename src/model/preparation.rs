//! The solving of large rules, which takes long enough to be shown and to be called off.

use std::{
    cell::{Cell, OnceCell, RefCell},
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use glib::{prelude::*, subclass::prelude::*};
use gtk::gio;
use tokio::sync::watch;

use super::objects::set_if_new;
use crate::{rules::Rules, strategy::Solver};

const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(200);
/// A table from the cache is there so soon that a progress bar would only flash.
const TIME_BEFORE_SHOWING: Duration = Duration::from_millis(600);
/// The rest of the bar stands for the outlooks.
const SHARE_OF_SOLVING: f64 = 0.9;

thread_local! {
    static ALL: RefCell<Vec<glib::WeakRef<Preparation>>> = RefCell::default();
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Preparation)]
    pub(crate) struct Preparation {
        pub(super) rules: OnceCell<Rules>,
        /// The bits of the fraction, while a thread is at work. It stops once this is dropped.
        pub(super) running: RefCell<Option<Arc<AtomicU64>>>,
        pub(super) is_ready: watch::Sender<bool>,
        /// From 0 to 1.
        #[property(get)]
        pub(super) fraction: Cell<f64>,
        /// Whether it is running, and has been for long enough to be shown.
        #[property(get)]
        pub(super) shows_progress: Cell<bool>,
        #[property(get)]
        pub(super) cancelled: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Preparation {
        const NAME: &str = "FivefoldPreparation";
        type Type = super::Preparation;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Preparation {}
}

glib::wrapper! {
    /// All who need the same rules share one. When the last lets go of it, the work stops.
    pub(crate) struct Preparation(ObjectSubclass<imp::Preparation>);
}

impl Default for Preparation {
    /// One that is ready.
    fn default() -> Self {
        let preparation: Self = glib::Object::new();
        preparation.imp().is_ready.send_replace(true);
        preparation
    }
}

impl Preparation {
    /// It does nothing until it is started. For rules that need no waiting it is ready at once.
    pub(crate) fn of(rules: &Rules) -> Self {
        let is_wanted = |known: &Self| known.imp().rules.get() == Some(rules);
        ALL.with_borrow_mut(|all| {
            all.retain(|known| known.upgrade().is_some());
            if let Some(known) = all.iter().filter_map(glib::WeakRef::upgrade).find(is_wanted) {
                return known;
            }
            if !Solver::is_large(rules) || Solver::if_solved(rules).is_some() {
                return Self::default();
            }
            let preparation: Self = glib::Object::new();
            preparation.imp().rules.get_or_init(|| *rules);
            all.push(preparation.downgrade());
            preparation
        })
    }

    pub(crate) fn is_ready(&self) -> bool {
        *self.imp().is_ready.borrow()
    }

    /// Gives false if everybody has let go of it before it was ready.
    pub(crate) fn ready(&self) -> impl Future<Output = bool> + use<> {
        let mut is_ready = self.imp().is_ready.subscribe();
        async move { is_ready.wait_for(|is_ready| *is_ready).await.is_ok() }
    }

    /// Does nothing if it is running or ready.
    pub(crate) fn start(&self) {
        let imp = self.imp();
        if self.is_ready() || imp.running.borrow().is_some() {
            return;
        }
        let Some(&rules) = imp.rules.get() else { return };
        let fraction = Arc::new(AtomicU64::new(0));
        let reported = Arc::downgrade(&fraction);
        let own_run = reported.clone();
        imp.running.replace(Some(fraction));
        set_if_new(&imp.fraction, 0.0, || self.notify_fraction());
        // Whoever tries again is looking at it already.
        set_if_new(&imp.shows_progress, self.cancelled(), || self.notify_shows_progress());
        set_if_new(&imp.cancelled, false, || self.notify_cancelled());
        self.follow_progress();

        let work = gio::spawn_blocking(move || {
            let report = |done: f64| {
                let Some(fraction) = reported.upgrade() else { return ControlFlow::Break(()) };
                fraction.store((done * SHARE_OF_SOLVING).to_bits(), Ordering::Relaxed);
                ControlFlow::Continue(())
            };
            Solver::shared_watched(&rules, &report).inspect(|solver| solver.prepare_outlooks());
        });
        let preparation = self.downgrade();
        glib::spawn_future_local(async move {
            // After a failure, those who wait try for themselves, and say so if they fail too.
            work.await.ok();
            if let Some(preparation) = preparation.upgrade().filter(|_| own_run.strong_count() > 0)
            {
                preparation.imp().is_ready.send_replace(true);
                preparation.stop();
            }
        });
    }

    pub(crate) fn start_unless_cancelled(&self) {
        if !self.cancelled() {
            self.start();
        }
    }

    /// Those who wait for it go on waiting, until it is started again.
    pub(crate) fn cancel(&self) {
        set_if_new(&self.imp().cancelled, !self.is_ready(), || self.notify_cancelled());
        self.stop();
    }

    fn stop(&self) {
        self.imp().running.take();
        set_if_new(&self.imp().shows_progress, false, || self.notify_shows_progress());
    }

    fn follow_progress(&self) {
        let preparation = self.downgrade();
        let fraction = self.imp().running.borrow().as_ref().map(Arc::downgrade).unwrap_or_default();
        glib::spawn_future_local(async move {
            glib::timeout_future(TIME_BEFORE_SHOWING).await;
            let read = || Some(f64::from_bits(fraction.upgrade()?.load(Ordering::Relaxed)));
            while let Some((own, done)) = preparation.upgrade().zip(read()) {
                set_if_new(&own.imp().fraction, done, || own.notify_fraction());
                set_if_new(&own.imp().shows_progress, true, || own.notify_shows_progress());
                drop(own);
                glib::timeout_future(TIME_BETWEEN_REPORTS).await;
            }
        });
    }
}
