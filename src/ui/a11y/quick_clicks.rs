//! Keeps GTK from dropping a quick click on X11.
//!
//! After a layout, `gdk_surface_ensure_motion` makes up a motion from the pointer's present state.
//! If the button is up by then, but its release has not been read yet, `GtkGestureSingle` takes
//! that motion for the end of the press, and the release clicks nothing.

use std::cell::Cell;

use gtk::{
    gdk::{self, EventType},
    prelude::*,
};

pub(crate) fn keep(widget: &impl IsA<gtk::Widget>) {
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
