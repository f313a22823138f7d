//! A click or a key during the computers' turns skips to the next person's, and makes no move.

use adw::prelude::*;
use gtk::gdk::{self, Key, ModifierType};

use crate::{
    model::game::GameModel,
    ui::{
        a11y::stray_input,
        actions::Action,
        shortcuts::{self, Scope},
    },
};

pub(super) fn install(table: &impl IsA<gtk::Widget>, game: &GameModel) {
    let controller = gtk::EventControllerLegacy::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.connect_event(glib::clone!(
        #[weak]
        game,
        #[upgrade_or]
        glib::Propagation::Proceed,
        move |controller, event| {
            let Some(table) = controller.widget() else { return glib::Propagation::Proceed };
            let skips = game.computers_turn() && has_no_other_use(&table, event);
            if skips {
                stray_input::block_second_click();
                Action::SkipAhead.activate(&table, None);
            }
            skips.into()
        }
    ));
    table.add_controller(controller);
}

fn has_no_other_use(table: &gtk::Widget, event: &gdk::Event) -> bool {
    match (event.event_type(), event.downcast_ref::<gdk::KeyEvent>()) {
        (gdk::EventType::KeyPress, Some(key)) => is_plain_key(key),
        (gdk::EventType::ButtonPress | gdk::EventType::TouchBegin, _) => widget_under(table, event)
            .is_some_and(|widget| widget.ancestor(gtk::Button::static_type()).is_none()),
        _ => false,
    }
}

/// Not one that moves the focus, or that shows or says how the game stands.
fn is_plain_key(event: &gdk::KeyEvent) -> bool {
    let (key, chords) = (event.keyval(), ModifierType::CONTROL_MASK | ModifierType::ALT_MASK);
    let only_looks = matches!(
        shortcuts::action_of_any_press(event, Scope::PlayArea),
        Some(Action::SayDice | Action::SayStandings | Action::SaySheet | Action::ShowPad)
    );
    let is_typed = key.to_unicode().is_some_and(|character| !character.is_control());
    let acts = is_typed || stray_input::is_enter(key) || key == Key::Escape;
    acts && !only_looks && !event.modifier_state().intersects(chords)
}

/// Disabled widgets are looked through.
fn widget_under(table: &gtk::Widget, event: &gdk::Event) -> Option<gtk::Widget> {
    let (window, (x, y)) = (table.native()?, event.position()?);
    let (left, top) = window.surface_transform();
    window.pick(x - left, y - top, gtk::PickFlags::DEFAULT)
}
