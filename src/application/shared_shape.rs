//! One size for all players' windows, so that the turn passes without a jump. It is remembered.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::Duration,
};

use gtk::prelude::*;

use crate::{
    model::settings::{Settings, WindowShape},
    ui::player::PlayerWindow,
};

/// The other windows follow once a window's shape has been left alone for this long.
const DELAY: Duration = Duration::from_millis(200);

pub(super) struct SharedShape {
    settings: Settings,
    windows: RefCell<Vec<glib::WeakRef<PlayerWindow>>>,
    /// The window whose change the others have yet to follow.
    leader: glib::WeakRef<PlayerWindow>,
    changes: Cell<u64>,
}

impl SharedShape {
    pub(super) fn new(settings: &Settings) -> Rc<Self> {
        Rc::new(Self {
            settings: settings.clone(),
            windows: RefCell::default(),
            leader: glib::WeakRef::new(),
            changes: Cell::new(0),
        })
    }

    pub(super) fn fills_screen(&self) -> bool {
        let shape = self.settings.window_shape();
        shape.maximized || shape.fullscreen
    }

    /// Call before the window is shown.
    pub(super) fn share_with(self: &Rc<Self>, window: &PlayerWindow) {
        self.settle();
        window.set_shape(self.settings.window_shape(), None);
        self.windows.borrow_mut().push(window.downgrade());
        let seen: Cell<WindowShape> = Cell::new(window.shape());
        window.connect_notify_local(
            None,
            glib::clone!(
                #[weak(rename_to = shared)]
                self,
                move |window, _| {
                    // The others are only following, and must not lead in turn.
                    if seen.replace(window.shape()) != window.shape() && window.is_active() {
                        shared.follow_later(window);
                    }
                }
            ),
        );
    }

    /// Stores any change now, and has the other windows follow it.
    pub(super) fn settle(&self) {
        let Some(leader) = self.leader.upgrade() else { return };
        self.leader.set(None);
        let before = self.settings.window_shape();
        let shape = leader.shape();
        self.settings.set_window_shape(shape);
        let monitor = monitor_of(&leader);
        let windows = self.windows.borrow().clone();
        for window in
            windows.iter().filter_map(glib::WeakRef::upgrade).filter(|window| *window != leader)
        {
            window.set_shape(shape, monitor.as_ref());
        }
        // A compositor raises a window that goes full screen.
        if shape.fullscreen && !before.fullscreen && leader.is_active() {
            leader.present();
        }
    }

    fn follow_later(self: Rc<Self>, leader: &PlayerWindow) {
        self.leader.set(Some(leader));
        self.changes.update(|count| count + 1);
        let this_change = self.changes.get();
        glib::timeout_add_local_once(DELAY, move || {
            if self.changes.get() == this_change {
                self.settle();
            }
        });
    }
}

pub(super) fn monitor_of(window: &impl IsA<gtk::Native>) -> Option<gtk::gdk::Monitor> {
    let surface = window.surface()?;
    surface.display().monitor_at_surface(&surface)
}
