//! Keeps the focus in sight from a key press until the next click.
//!
//! GTK shows it only in the window where a key moved it, and only for a few seconds. Here it
//! travels from window to window, and players think for longer.

use std::cell::Cell;

use gtk::{gdk::EventType, prelude::*};

const CLASS: &str = "keyed";

thread_local! {
    static KEYED: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn follow_input(window: &impl IsA<gtk::Widget>) {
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
