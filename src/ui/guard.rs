//! Keeps one gesture from making two moves.
//!
//! After a move the next player's window may lie under the pointer and takes the keyboard, so the
//! second half of a double click, or a held key, would play for them. One guard serves all windows.

use std::{
    cell::RefCell,
    time::{Duration, Instant},
};

use gtk::{gdk, prelude::*};

/// A pointer that travels further than this is aiming at something else.
const SAME_SPOT: f64 = 8.0;
/// The longest delay before a key repeats. A release can get lost, so a key is not held for ever.
const LONGEST_REPEAT_DELAY: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Guard {
    /// Where the pointer rests in each window that it was seen in since the last click.
    spots: Vec<(glib::WeakRef<gtk::Window>, (f64, f64))>,
    /// When the last click made a move.
    move_clicked: Option<Instant>,
    held: Option<(u32, Instant)>,
}

thread_local! {
    static GUARD: RefCell<Guard> = RefCell::default();
}

/// Call when a move has been made that a second click must not follow.
pub(super) fn arm() {
    GUARD
        .with_borrow_mut(|guard| guard.move_clicked = (!guard.spots.is_empty()).then(Instant::now));
}

pub(super) fn protect(window: &impl IsA<gtk::Window>) {
    let controller = gtk::EventControllerLegacy::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.connect_event(|controller, event| {
        let Some(window) = controller.widget().and_downcast::<gtk::Window>() else {
            return glib::Propagation::Proceed;
        };
        let stray = GUARD.with_borrow_mut(|guard| guard.is_stray(&window, event));
        if stray && !event.is::<gdk::KeyEvent>() && window.is::<super::PlayerWindow>() {
            // The click has already raised the window it fell on.
            let _ = window.activate_action("app.show-turn", None);
        }
        stray.into()
    });
    window.as_ref().add_controller(controller);
}

impl Guard {
    fn is_stray(&mut self, window: &gtk::Window, event: &gdk::Event) -> bool {
        if let Some(key) = event.downcast_ref::<gdk::KeyEvent>() {
            self.spots.clear();
            return self.is_repeat(window, key);
        }
        let Some(spot) = event.position() else { return false };
        self.follow_pointer(window, spot);
        if !matches!(event.event_type(), gdk::EventType::ButtonPress | gdk::EventType::TouchBegin) {
            return false;
        }
        let interval = u64::try_from(window.settings().gtk_double_click_time()).unwrap_or_default();
        let too_soon =
            self.move_clicked.is_some_and(|at| at.elapsed() < Duration::from_millis(interval));
        self.move_clicked = too_soon.then(Instant::now);
        self.spots = vec![(window.downgrade(), spot)];
        too_soon
    }

    fn follow_pointer(&mut self, window: &gtk::Window, (x, y): (f64, f64)) {
        if self.move_clicked.is_none() {
            return;
        }
        match self.spots.iter().find(|(seen_in, _)| seen_in.upgrade().as_ref() == Some(window)) {
            Some((_, rest)) if (x - rest.0).hypot(y - rest.1) > SAME_SPOT => {
                self.move_clicked = None
            }
            Some(_) => {}
            None => self.spots.push((window.downgrade(), (x, y))),
        }
    }

    fn is_repeat(&mut self, window: &gtk::Window, key: &gdk::KeyEvent) -> bool {
        let held = self.held.is_some_and(|(code, since)| {
            code == key.keycode() && since.elapsed() < LONGEST_REPEAT_DELAY
        });
        if key.event_type() == gdk::EventType::KeyRelease {
            self.held = self.held.filter(|_| !held);
            return false;
        }
        self.held = Some((key.keycode(), Instant::now()));
        let typing = GtkWindowExt::focus(window).is_some_and(|focus| focus.is::<gtk::Text>());
        // Keys that move the focus or scroll have no character, except Tab.
        let acts = key.keyval().to_unicode().is_some_and(|sign| sign != '\t' && !typing);
        held && (acts || is_enter(key.keyval()))
    }
}

pub(super) fn is_enter(key: gdk::Key) -> bool {
    matches!(key, gdk::Key::Return | gdk::Key::KP_Enter | gdk::Key::ISO_Enter)
}
