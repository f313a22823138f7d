//! Tab follows the reading order, right to left too, and never sticks.
//!
//! This answers two faults of GTK 4.14 to 4.22. `gtk_widget_focus_sort` goes through a horizontal
//! box from left to right, whatever the language. So in such rows the focus is moved here, and GTK
//! is kept out of the parts that are not next. For the other, see `is_dead_end`.

use gtk::{DirectionType, prelude::*};

use crate::ui::widget_tree::{children, descendants};

pub(crate) fn follow_reading_order(window: &gtk::Window) {
    window.connect_move_focus(|window, direction| {
        let is_tab = matches!(direction, DirectionType::TabForward | DirectionType::TabBackward);
        if !is_tab {
            return;
        }
        window.stop_signal_emission_by_name("move-focus");
        let dead_ends: Vec<_> = descendants(window).filter(is_dead_end).collect();
        dead_ends.iter().for_each(|widget| widget.set_can_focus(false));
        if window.direction() != gtk::TextDirection::Rtl {
            window.child_focus(direction);
        } else if !move_focus(window, direction) {
            // From the last widget, the first try leaves the window and the second comes back in.
            GtkWindowExt::set_focus(window, gtk::Widget::NONE);
            move_focus(window, direction);
        }
        dead_ends.iter().for_each(|widget| widget.set_can_focus(true));
    });
}

/// A scrolled window says that it has taken the focus even if nothing in it can, and Tab then sticks.
fn is_dead_end(widget: &gtk::Widget) -> bool {
    widget.is::<gtk::ScrolledWindow>() && widget.can_focus() && !takes_focus(widget)
}

/// True if the focus has moved on to another widget.
fn move_focus(window: &gtk::Window, direction: DirectionType) -> bool {
    let before = GtkWindowExt::focus(window);
    let holds_focus = |widget: &gtk::Widget| {
        before.as_ref().is_some_and(|focus| focus == widget || focus.is_ancestor(widget))
    };
    let (around, elsewhere): (Vec<_>, Vec<_>) = descendants(window)
        .filter(is_row)
        .partition(|row| children(row).any(|child| holds_focus(&child)));
    // Other rows can only be entered at their start.
    let mut closed: Vec<_> =
        elsewhere.iter().flat_map(|row| stops(row, direction).into_iter().skip(1)).collect();
    closed.iter().for_each(|widget| widget.set_can_focus(false));
    let moved_in_row = around.iter().rev().any(|row| {
        let stops = stops(row, direction);
        let (passed, onward) = stops.split_at(stops.iter().position(holds_focus).unwrap_or(0));
        passed.iter().for_each(|widget| widget.set_can_focus(false));
        closed.extend_from_slice(passed);
        onward.iter().any(|stop| stop.child_focus(direction))
    });
    if !moved_in_row {
        window.child_focus(direction);
    }
    closed.iter().for_each(|widget| widget.set_can_focus(true));
    GtkWindowExt::focus(window).is_some_and(|focus| Some(focus) != before)
}

fn is_row(widget: &gtk::Widget) -> bool {
    let layout = widget.layout_manager().and_downcast::<gtk::BoxLayout>();
    let is_one_stop = widget.is::<adw::ViewSwitcher>() && adw::minor_version() >= 7;
    widget.is_mapped()
        && !is_one_stop
        && layout.is_some_and(|layout| layout.orientation() == gtk::Orientation::Horizontal)
}

/// The children of `row` that can take the focus, in the order in which `direction` meets them.
fn stops(row: &gtk::Widget, direction: DirectionType) -> Vec<gtk::Widget> {
    let mut stops: Vec<_> = children(row).filter(takes_focus).collect();
    if direction == DirectionType::TabBackward {
        stops.reverse();
    }
    stops
}

fn takes_focus(widget: &gtk::Widget) -> bool {
    let is_open = widget.is_mapped() && widget.is_sensitive() && widget.can_focus();
    // Tab passes over a box, even one that can be given the focus.
    let is_stop = widget.is_focusable() && !widget.is::<gtk::Box>();
    is_open && (is_stop || children(widget).any(|child| takes_focus(&child)))
}
