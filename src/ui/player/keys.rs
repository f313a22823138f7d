//! The keys of the play area: the bare ones of the table, Enter, the arrows, and skipping ahead.

use adw::prelude::*;
use gtk::{
    gdk,
    gdk::{Key, ModifierType},
};

use super::{box_button::BoxButton, turn_view::TurnView};
use crate::{
    model::game::GameModel,
    rules::{BoxUse, IllegalMove, Move},
    ui::{
        a11y::speech,
        input::{actions::Action, shortcuts, shortcuts::Scope, stray_input},
        widget_tree::descendants,
    },
    words::{errors, status},
};

/// Makes the letters and digits of the table work anywhere in `area`.
pub(crate) fn install_shortcuts(area: &impl IsA<gtk::Widget>, real_dice: bool) {
    shortcuts::install(area, Scope::PlayArea);
    shortcuts::install(area, if real_dice { Scope::RealDice } else { Scope::RolledDice });
}

/// Has a screen reader say why a key does not roll, or keep a die. Install it after the shortcuts.
pub(super) fn explain_refusals(play_area: &gtk::Widget, turn: &TurnView) {
    let controller = gtk::EventControllerKey::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    let turn = turn.downgrade();
    controller.connect_key_pressed(move |controller, _, _, _| {
        if let Some(turn) = turn.upgrade()
            && let Some(event) = controller.current_event().and_then(|event| event.downcast().ok())
            && let Some(reason) = refusal(&turn, &event)
        {
            speech::announce(&turn, &reason);
        }
        glib::Propagation::Proceed
    });
    play_area.add_controller(controller);
}

fn refusal(turn: &TurnView, event: &gdk::KeyEvent) -> Option<String> {
    let game = turn.game()?.game();
    // During a computer's turn, the key skips ahead.
    if game.setup().has_real_dice() || game.is_computers_turn() {
        return None;
    }
    let pressed = |scope| shortcuts::action_of_any_press(event, scope);
    let wanted = match pressed(Scope::PlayArea).or_else(|| pressed(Scope::RolledDice))? {
        Action::Roll => Move::Roll,
        Action::ToggleDie(_) => Move::Keep(game.kept()),
        _ => return None,
    };
    match game.check(turn.player()?.seat(), wanted).err()? {
        IllegalMove::NotYourTurn => Some(status::turn(&game)),
        why => Some(errors::illegal_move(why)),
    }
}

/// Enter, Escape and the arrows.
pub(super) fn install_navigation(play_area: &gtk::Widget, turn: &TurnView) {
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
    let is_open = |button: &BoxButton| {
        button.model().is_some_and(|model| model.box_use() != Some(BoxUse::Correct))
    };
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
        let is_on_roll = focus == turn.roll_button();
        let is_over = turn.game().is_some_and(|game| game.over());
        if is_over || !(is_on_roll || *focus == turn.default_focus()) {
            return None;
        }
        let hinted =
            choices.iter().find(|choice| choice.model().is_some_and(|model| model.hinted()));
        let target = match key {
            Key::Down => hinted.or(choices.first()),
            // Above Roll are the dice, but above the status is Undo.
            Key::Up if !is_on_roll => choices.last(),
            _ => return None,
        };
        return Some(target.map_or(focus, Cast::upcast_ref).clone());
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
        let above = std::iter::successors(button.prev_sibling(), gtk::Widget::prev_sibling);
        above.filter(|row| row.is_visible()).count()
    };
    let across = choices.iter().filter(|choice| choice.parent() != from.parent());
    across.min_by_key(|choice| row(choice).abs_diff(row(from)))
}

/// A click or a key during the computers' turns skips to the next person's, and makes no move.
pub(super) fn install_skipping(table: &impl IsA<gtk::Widget>, game: &GameModel) {
    let controller = gtk::EventControllerLegacy::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.connect_event(glib::clone!(
        #[weak]
        game,
        #[upgrade_or]
        glib::Propagation::Proceed,
        move |controller, event| {
            let Some(table) = controller.widget() else { return glib::Propagation::Proceed };
            // While the computers wait for the solver, the keys are needed for its button.
            let skips = game.computers_turn()
                && game.preparation().is_ready()
                && has_no_other_use(&table, event);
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
    let key = event.keyval();
    let chords = ModifierType::CONTROL_MASK | ModifierType::ALT_MASK;
    let only_looks = matches!(
        shortcuts::action_of_any_press(event, Scope::PlayArea),
        Some(
            Action::SayDice
                | Action::SayStandings
                | Action::SaySheet
                | Action::ShowPad
                | Action::Explain
        )
    );
    let is_typed = key.to_unicode().is_some_and(|character| !character.is_control());
    let acts = is_typed || stray_input::is_enter(key) || key == Key::Escape;
    acts && !only_looks && !event.modifier_state().intersects(chords)
}

/// Disabled widgets are looked through.
fn widget_under(table: &gtk::Widget, event: &gdk::Event) -> Option<gtk::Widget> {
    let window = table.native()?;
    let (x, y) = event.position()?;
    let (left, top) = window.surface_transform();
    window.pick(x - left, y - top, gtk::PickFlags::DEFAULT)
}
