//! The keyboard focus is always somewhere, and can be seen.

use std::{cell::Cell, time::Duration};

use adw::prelude::*;
use gtk::gdk::EventType;

use super::LabelGroup;
use crate::ui::{
    style::set_class,
    widget_tree::{children, descendants},
};

const A_FEW_FRAMES: Duration = Duration::from_millis(100);
/// Nothing takes the focus before the first layout, which is late on a busy computer.
const TRIES: u32 = 50;
const CLASS: &str = "keyboard-focus";

thread_local! {
    /// Whether the last input was a key, rather than a click or a touch.
    static USING_KEYBOARD: Cell<bool> = const { Cell::new(false) };
}

/// Content that comes late, or is replaced, leaves a window without a focus. A change of layout
/// hides the content for a frame, which sends the focus to the header.
pub(crate) fn never_lose<Window>(window: &Window, restore_focus: fn(&Window))
where
    Window: IsA<adw::ApplicationWindow> + IsA<gtk::Window>,
{
    let check = move |window: &Window| {
        let window = window.downgrade();
        glib::spawn_future_local(async move {
            for _ in 0..TRIES {
                glib::timeout_future(A_FEW_FRAMES).await;
                let Some(window) = window.upgrade() else { return };
                if !window.is_active() || GtkWindowExt::focus(&window).is_some() {
                    return;
                }
                restore_focus(&window);
            }
        });
    };
    window.connect_focus_widget_notify(check);
    window.connect_focus_widget_notify(|window| return_to_open_menu(window.upcast_ref()));
    window.connect_is_active_notify(check);
    window.connect_current_breakpoint_notify(move |window| {
        if !window.is_active() {
            return;
        }
        if let Some(focus) = GtkWindowExt::focus(window).filter(|focus| focus.root().is_some()) {
            return grab_after_layout(&focus);
        }
        // The new layout has dropped that widget. GTK would move on twice, perhaps to Delete.
        let window = window.downgrade();
        glib::timeout_add_local_once(A_FEW_FRAMES, move || {
            if let Some(window) =
                window.upgrade().filter(|window| window.visible_dialog().is_none())
            {
                GtkWindowExt::set_focus(&window, gtk::Widget::NONE);
                restore_focus(&window);
            }
        });
    });
}

/// An open menu that has lost the focus answers no arrow key, and GTK complains at Enter.
fn return_to_open_menu(window: &gtk::Window) {
    if GtkWindowExt::focus(window).is_some() {
        return;
    }
    let weak_window = window.downgrade();
    // Ahead of the next key.
    glib::MainContext::default().spawn_local_with_priority(glib::Priority::HIGH, async move {
        let Some(window) = weak_window.upgrade() else { return };
        let is_open_menu = |widget: &gtk::Widget| widget.is::<gtk::Popover>() && widget.is_mapped();
        if GtkWindowExt::focus(&window).is_none()
            && let Some(menu) = descendants(&window).find(is_open_menu)
        {
            menu.child_focus(gtk::DirectionType::TabForward);
        }
    });
}

/// After a change of layout, a window's content is back by the second frame.
pub(crate) fn grab_after_layout(widget: &gtk::Widget) {
    let Some(window) = widget.root() else { return };
    widget.grab_focus();
    let frames = Cell::new(0);
    let widget = widget.clone();
    window.add_tick_callback(move |_, _| {
        let waiting = frames.replace(frames.get() + 1) == 0;
        if !waiting && widget.is_visible() {
            widget.grab_focus();
        }
        waiting.into()
    });
}

/// Shows the focus ring from a key press until the next click. GTK shows it only in the window
/// where a key moved it, and only for a few seconds. Here the focus travels between windows, and
/// players think for longer.
pub(crate) fn keep_ring_visible(window: &gtk::Window) {
    set_class(window, CLASS, USING_KEYBOARD.get());
    let controller = gtk::EventControllerLegacy::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.connect_event(|_, event| {
        let using_keyboard = match event.event_type() {
            EventType::KeyPress => true,
            EventType::ButtonPress | EventType::TouchBegin => false,
            _ => USING_KEYBOARD.get(),
        };
        if USING_KEYBOARD.replace(using_keyboard) != using_keyboard {
            for window in gtk::Window::list_toplevels() {
                set_class(&window, CLASS, using_keyboard);
            }
        }
        glib::Propagation::Proceed
    });
    window.add_controller(controller);
}

/// Has a dialog open at its first row. Left alone, it starts with the focus on its frame, of which
/// a screen reader says nothing.
pub(crate) fn start_at_first_row(dialog: &impl IsA<adw::Dialog>) {
    let dialog = dialog.as_ref();
    dialog.connect_map(move_to_first_row);
    // Content that arrives while the dialog fades out must not take the focus from the window.
    dialog.connect_closed(|dialog| dialog.set_can_focus(false));
    // libadwaita 1.7 moves the focus on by one as the dialog's content slides in.
    let Some(content) = dialog.child() else { return };
    let opening = Cell::new(true);
    let dialog = dialog.downgrade();
    content.connect_map(move |_| {
        if let Some(dialog) = dialog.upgrade()
            && opening.take()
        {
            glib::idle_add_local_once(move || move_to_first_row(&dialog));
        }
    });
}

/// The style class of a row at which a dialog starts, in place of its first.
pub(crate) const STARTING_ROW: &str = "starting-row";

pub(crate) fn move_to_first_row(dialog: &adw::Dialog) {
    if !dialog.can_focus() {
        return;
    }
    let marked = descendants(dialog).find(|widget| widget.has_css_class(STARTING_ROW));
    let row = marked.or_else(|| first_row(dialog.clone().upcast()));
    let text = row.as_ref().and_then(|row| row.dynamic_cast_ref::<gtk::Editable>()?.delegate());
    dialog.set_focus(text.map(Cast::upcast).or(row).as_ref());
}

fn first_row(widget: gtk::Widget) -> Option<gtk::Widget> {
    let is_in_grid = widget.is::<gtk::Button>()
        && widget.parent().is_some_and(|parent| parent.is::<gtk::Grid>());
    if widget.is::<gtk::ListBoxRow>() || widget.is::<LabelGroup>() || is_in_grid {
        return Some(widget);
    }
    children(&widget).filter(WidgetExt::get_visible).find_map(first_row)
}
