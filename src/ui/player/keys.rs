//! The keys of the play area: the bare ones of the table, Enter, and the arrows.

use adw::prelude::*;
use gtk::gdk::{Key, ModifierType};

use super::{box_button::BoxButton, turn_view::TurnView};
use crate::{
    model::game::BoxState,
    ui::{
        a11y::stray_input,
        actions::Action,
        shortcuts::{self, Scope},
        widget_tree::descendants,
    },
};

pub(super) fn install(play_area: &gtk::Widget, turn: &TurnView, real_dice: bool) {
    shortcuts::install(play_area, Scope::PlayArea);
    shortcuts::install(play_area, if real_dice { Scope::RealDice } else { Scope::RolledDice });
    let controller = gtk::EventControllerKey::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.connect_key_pressed(glib::clone!(
        #[weak]
        play_area,
        #[weak]
        turn,
        #[upgrade_or]
        glib::Propagation::Proceed,
        move |_, key, _, modifiers| {
            let bare = !modifiers.intersects(ModifierType::CONTROL_MASK | ModifierType::ALT_MASK);
            (bare && handle_key(&play_area, &turn, key)).into()
        }
    ));
    play_area.add_controller(controller);
}

/// True if the key has been dealt with.
fn handle_key(play_area: &gtk::Widget, turn: &TurnView, key: Key) -> bool {
    let Some(focus) = turn.root().and_then(|root| root.focus()) else { return false };
    if focus.ancestor(gtk::MenuButton::static_type()).is_some() {
        return false;
    }
    if (stray_input::is_enter(key) || key == Key::space)
        && let Some(button) = focus.downcast_ref::<gtk::Button>()
    {
        // GTK would click a quarter of a second later, after the keys that follow.
        button.emit_clicked();
        return true;
    }
    if key == Key::Escape {
        Action::CloseAdvice.activate(turn, None);
        return false;
    }
    matches!(key, Key::Up | Key::Down | Key::Left | Key::Right)
        && arrow_target(&choices(play_area), turn, &focus, key).is_some_and(|to| to.grab_focus())
}

/// The boxes that can be chosen, in the order of the sheet or the pad, whichever is shown.
pub(super) fn choices(parent: &impl IsA<gtk::Widget>) -> Vec<BoxButton> {
    let buttons = descendants(parent).flat_map(Cast::downcast::<BoxButton>);
    let is_open =
        |button: &BoxButton| button.model().is_some_and(|model| model.state() != BoxState::Scored);
    buttons
        .filter(|button| button.is_visible() && button.is_sensitive() && is_open(button))
        .collect()
}

/// Arrows walk over the boxes that can be chosen, however the filled ones lie between them. The
/// keypad's are left out, because they are its digits too.
fn arrow_target(
    choices: &[BoxButton],
    turn: &TurnView,
    focus: &gtk::Widget,
    key: Key,
) -> Option<gtk::Widget> {
    let down = key == Key::Down;
    let Some(index) = choices.iter().position(|choice| choice == focus) else {
        if !down || (*focus != turn.default_focus() && focus != turn.roll_button()) {
            return None;
        }
        let hinted =
            choices.iter().find(|choice| choice.model().is_some_and(|model| model.hinted()));
        return Some(hinted.or(choices.first())?.clone().upcast());
    };
    let target = match key {
        _ if down => &choices[(index + 1) % choices.len()],
        Key::Up if index == 0 => return Some(turn.default_focus()),
        Key::Up => &choices[index - 1],
        _ => nearest_across(choices, &choices[index]).unwrap_or(&choices[index]),
    };
    Some(target.clone().upcast())
}

/// In the sheet's other column. The pad has none.
fn nearest_across<'a>(choices: &'a [BoxButton], from: &BoxButton) -> Option<&'a BoxButton> {
    let row = |button: &BoxButton| {
        std::iter::successors(button.prev_sibling(), gtk::Widget::prev_sibling).count()
    };
    let across = choices.iter().filter(|choice| choice.parent() != from.parent());
    across.min_by_key(|choice| row(choice).abs_diff(row(from)))
}
