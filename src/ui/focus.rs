//! The keyboard focus is always somewhere, and can be seen.

use std::{cell::Cell, time::Duration};

use adw::prelude::*;
use gtk::gdk::EventType;

const A_FEW_FRAMES: Duration = Duration::from_millis(100);
const CLASS: &str = "keyed";

thread_local! {
    static KEYED: Cell<bool> = const { Cell::new(false) };
}

/// Content that comes late, or is replaced, leaves a window without a focus. A change of layout
/// hides the content for a frame, which sends the focus to the header.
pub(super) fn never_lose<Window>(window: &Window, refocus: fn(&Window))
where
    Window: IsA<adw::ApplicationWindow> + IsA<gtk::Window>,
{
    let check = move |window: &Window| {
        let window = window.downgrade();
        glib::timeout_add_local_once(A_FEW_FRAMES, move || {
            let active = window.upgrade().filter(Window::is_active);
            active.filter(|window| GtkWindowExt::focus(window).is_none()).inspect(refocus);
        });
    };
    window.connect_focus_widget_notify(check);
    window.connect_is_active_notify(check);
    window.connect_current_breakpoint_notify(|window| {
        if let Some(focus) = GtkWindowExt::focus(window).filter(|_| window.is_active()) {
            // The content is back by the second frame.
            let frames = Cell::new(0);
            window.upcast_ref::<gtk::Window>().add_tick_callback(move |_, _| {
                let waiting = frames.replace(frames.get() + 1) == 0;
                if !waiting {
                    focus.grab_focus();
                }
                waiting.into()
            });
        }
    });
}

pub(super) fn move_to_first(window: &impl IsA<gtk::Widget>) {
    window.child_focus(gtk::DirectionType::TabForward);
}

/// From a key press until the next click. GTK shows the focus only in the window where a key moved
/// it, and only for a few seconds; here it travels between windows, and players think for longer.
pub(super) fn keep_in_sight(window: &gtk::Window) {
    super::set_class(window, CLASS, KEYED.get());
    let controller = gtk::EventControllerLegacy::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.connect_event(|_, event| {
        let keyed = match event.event_type() {
            EventType::KeyPress => true,
            EventType::ButtonPress | EventType::TouchBegin => false,
            _ => KEYED.get(),
        };
        if KEYED.replace(keyed) != keyed {
            for window in gtk::Window::list_toplevels() {
                super::set_class(&window, CLASS, keyed);
            }
        }
        glib::Propagation::Proceed
    });
    window.add_controller(controller);
}
