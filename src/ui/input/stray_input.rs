//! Has one gesture make one move: never two, and never none.
//!
//! After a move the next player's window may lie under the pointer and takes the keyboard, so the
//! second half of a double click, or a held key, would play for them. One filter serves all windows.

use std::{
    cell::{Cell, RefCell},
    time::{Duration, Instant},
};

use gtk::{gdk, gdk::EventType, gio, prelude::*};

use super::{shortcuts, shortcuts::Scope};

/// A pointer that travels further than this is aiming at something else.
const SAME_SPOT: f64 = 8.0;
/// The longest delay before a key repeats, in milliseconds. A release can get lost, so a key is not
/// held for ever.
const LONGEST_REPEAT_DELAY: u32 = 2000;
/// Just over what desktops have by default.
const USUAL_REPEAT_DELAY: u32 = 700;

/// A key whose release has not been seen.
struct HeldKey {
    code: u32,
    /// The display's time of its latest press or repeat, in milliseconds.
    time: u32,
    window: glib::WeakRef<gtk::Window>,
}

impl HeldKey {
    fn is_repeated_by(&self, key: &gdk::KeyEvent) -> bool {
        // A key that closes its window is often released before the next one has the keyboard.
        let has_window = self.window.upgrade().is_some_and(|window| window.is_visible());
        let delay = if has_window { LONGEST_REPEAT_DELAY } else { USUAL_REPEAT_DELAY };
        self.code == key.keycode() && key.time().wrapping_sub(self.time) < delay
    }
}

#[derive(Default)]
struct RecentInput {
    /// Where the pointer rests in each window that it was seen in since the last click.
    pointer_spots: Vec<(glib::WeakRef<gtk::Window>, (f64, f64))>,
    /// The display's time of the latest event of the pointer, in milliseconds.
    pointer_time: u32,
    /// When the last click made a move: by our clock, and by the display's.
    move_clicked: Option<(Instant, u32)>,
    held_key: Option<HeldKey>,
    /// The event that was let through last, which may pass several filters.
    passed: Option<gdk::Event>,
}

thread_local! {
    static RECENT_INPUT: RefCell<RecentInput> = RefCell::default();
}

/// Call when a move has been made that a second click must not follow.
pub(crate) fn block_second_click() {
    RECENT_INPUT.with_borrow_mut(|input| {
        let was_clicked = !input.pointer_spots.is_empty();
        input.move_clicked = was_clicked.then(|| (Instant::now(), input.pointer_time));
    });
}

/// Drops stray input in `part` of `window`, and then calls `on_stray_click` if it was a click.
pub(crate) fn filter<Window: IsA<gtk::Window>>(
    window: &Window,
    part: &gtk::Widget,
    on_stray_click: fn(&Window),
) {
    let weak_window = window.downgrade();
    let controller = gtk::EventControllerLegacy::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.connect_event(move |_, event| {
        let Some(window) = weak_window.upgrade() else {
            return glib::Propagation::Proceed;
        };
        let stray = RECENT_INPUT.with_borrow_mut(|input| input.is_stray(window.as_ref(), event));
        if stray && !event.is::<gdk::KeyEvent>() {
            on_stray_click(&window);
        }
        stray.into()
    });
    part.add_controller(controller);
}

impl RecentInput {
    fn is_stray(&mut self, window: &gtk::Window, event: &gdk::Event) -> bool {
        if self.passed.as_ref().is_some_and(|passed| passed.as_ptr() == event.as_ptr()) {
            return false;
        }
        let is_stray = self.judge(window, event);
        self.passed = Some(event.clone()).filter(|_| !is_stray);
        is_stray
    }

    fn judge(&mut self, window: &gtk::Window, event: &gdk::Event) -> bool {
        if let Some(key) = event.downcast_ref::<gdk::KeyEvent>() {
            self.pointer_spots.clear();
            return self.is_repeat(window, key);
        }
        let Some(spot) = event.position() else { return false };
        self.pointer_time = event.time();
        self.track_pointer(window, spot);
        if !matches!(event.event_type(), gdk::EventType::ButtonPress | gdk::EventType::TouchBegin) {
            return false;
        }
        let interval = window.settings().gtk_double_click_time().unsigned_abs();
        let too_soon = self.move_clicked.is_some_and(|(handled, clicked)| {
            // A busy computer can get to the second half of a double click much later.
            let was_double_click = event.time().wrapping_sub(clicked) < interval;
            was_double_click || handled.elapsed() < Duration::from_millis(interval.into())
        });
        // A dropped click does not prolong the wait, or steady clicking would never get through.
        self.move_clicked = self.move_clicked.filter(|_| too_soon);
        self.pointer_spots = vec![(window.downgrade(), spot)];
        too_soon
    }

    fn track_pointer(&mut self, window: &gtk::Window, (x, y): (f64, f64)) {
        if self.move_clicked.is_none() {
            return;
        }
        match self
            .pointer_spots
            .iter()
            .find(|(seen_in, _)| seen_in.upgrade().as_ref() == Some(window))
        {
            Some((_, rest)) if (x - rest.0).hypot(y - rest.1) > SAME_SPOT => {
                self.move_clicked = None
            }
            Some(_) => {}
            None => self.pointer_spots.push((window.downgrade(), (x, y))),
        }
    }

    fn is_repeat(&mut self, window: &gtk::Window, key: &gdk::KeyEvent) -> bool {
        if key.event_type() == gdk::EventType::KeyRelease {
            self.held_key.take_if(|held| held.code == key.keycode());
            return false;
        }
        let pressed = HeldKey { code: key.keycode(), time: key.time(), window: window.downgrade() };
        let held = self.held_key.replace(pressed).is_some_and(|held| held.is_repeated_by(key));
        let typing = GtkWindowExt::focus(window).is_some_and(|focus| focus.is::<gtk::Text>());
        // Keys that move the focus or scroll have no character, except Tab.
        let acts = key.keyval().to_unicode().is_some_and(|character| character != '\t' && !typing);
        let plays = || {
            let scopes = [Scope::PlayArea, Scope::RolledDice, Scope::RealDice];
            let mut meant =
                scopes.into_iter().filter_map(|scope| shortcuts::action_for(key, scope));
            let actions = window.dynamic_cast_ref::<gio::ActionGroup>();
            actions.is_some_and(|actions| meant.any(|action| actions.has_action(&action.name())))
        };
        held && (acts || is_enter(key.keyval()) || plays())
    }
}

pub(crate) fn is_enter(key: gdk::Key) -> bool {
    matches!(key, gdk::Key::Return | gdk::Key::KP_Enter | gdk::Key::ISO_Enter)
}

/// Keeps GTK from dropping a quick click on X11.
///
/// After a layout, `gdk_surface_ensure_motion` makes up a motion from the pointer's present state.
/// If the button is up by then, but its release has not been read yet, `GtkGestureSingle` takes
/// that motion for the end of the press, and the release clicks nothing.
pub(crate) fn keep_quick_clicks(widget: &impl IsA<gtk::Widget>) {
    let is_pressed = Cell::new(false);
    let controller = gtk::EventControllerLegacy::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.connect_event(move |_, event| {
        match event.event_type() {
            EventType::ButtonPress => is_pressed.set(true),
            EventType::ButtonRelease => is_pressed.set(false),
            EventType::MotionNotify if !holds_button(event) => {
                let is_made_up = event.time() == gdk::CURRENT_TIME;
                if is_made_up && is_pressed.get() {
                    return glib::Propagation::Stop;
                }
                // The release has gone elsewhere, as it does when a window is dragged.
                is_pressed.set(false);
            }
            _ => {}
        }
        glib::Propagation::Proceed
    });
    widget.add_controller(controller);
}

fn holds_button(event: &gdk::Event) -> bool {
    event.modifier_state().contains(gdk::ModifierType::BUTTON1_MASK)
}
