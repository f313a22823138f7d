//! The keys of the play area: the bare ones of the table, Enter, and the arrows.

use adw::prelude::*;
use gtk::gdk::{Key, ModifierType};

use super::{box_button::BoxButton, sheet_view::SheetView, turn_view::TurnView};
use crate::ui::{
    a11y::stray_input,
    shortcuts::{self, Scope},
};

pub(super) fn install(play_area: &adw::ToolbarView, turn: &TurnView, sheet: &SheetView) {
    shortcuts::install(play_area, Scope::PlayArea);
    let controller = gtk::EventControllerKey::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.connect_key_pressed(glib::clone!(
        #[weak]
        turn,
        #[weak]
        sheet,
        #[upgrade_or]
        glib::Propagation::Proceed,
        move |_, key, _, modifiers| {
            let bare = !modifiers.intersects(ModifierType::CONTROL_MASK | ModifierType::ALT_MASK);
            (bare && handle_key(&turn, &sheet, key)).into()
        }
    ));
    play_area.add_controller(controller);
}

/// True if the key has been dealt with.
fn handle_key(turn: &TurnView, sheet: &SheetView, key: Key) -> bool {
    let Some(focus) = turn.root().and_then(|root| root.focus()) else { return false };
    if focus.ancestor(gtk::MenuButton::static_type()).is_some() {
        return false;
    }
    if stray_input::is_enter(key) || key == Key::space {
        let Some(button) = focus.downcast_ref::<gtk::Button>() else { return false };
        // GTK would click a quarter of a second later, after the keys that follow.
        button.emit_clicked();
        return true;
    }
    arrow_target(turn, sheet, &focus, key).is_some_and(|target| target.grab_focus())
}

/// Arrows walk over the boxes that can be chosen, however the filled ones lie between them. The
/// keypad's are left out, because they are its digits too.
fn arrow_target(
    turn: &TurnView,
    sheet: &SheetView,
    focus: &gtk::Widget,
    key: Key,
) -> Option<gtk::Widget> {
    let choices = sheet.choices();
    let down = key == Key::Down;
    let Some(index) = choices.iter().position(|choice| choice == focus) else {
        if !down || (*focus != turn.default_focus() && focus != turn.roll_button()) {
            return None;
        }
        return sheet.hinted_box().or(choices.into_iter().next()).map(BoxButton::upcast);
    };
    let target = match key {
        _ if down => choices[(index + 1) % choices.len()].clone(),
        Key::Up if index == 0 => return Some(turn.default_focus()),
        Key::Up => choices[index - 1].clone(),
        Key::Left | Key::Right => {
            sheet.choice_across_from(&choices[index]).unwrap_or_else(|| choices[index].clone())
        }
        _ => return None,
    };
    Some(target.upcast())
}
