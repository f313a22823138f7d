//! The one table of keys. It makes the shortcuts, and fills the Keyboard Shortcuts dialog.

use gtk::{gdk, prelude::*};

use super::actions::Action;
use crate::{
    i18n::pgettext,
    rules::{Face, MAX_DICE, Rules},
};

/// A heading of the dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Turn,
    RealDice,
    ScreenReader,
    General,
}

/// Where a key works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Application,
    /// In a player's window but not in its dialogs, from which an accelerator would take bare keys.
    PlayArea,
    /// In the play area, while the program rolls the dice.
    RolledDice,
    /// In the play area, with real dice.
    RealDice,
    /// In whatever shows a game that can be printed.
    PrintableGame,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Keys {
    Action(&'static str, Action, Scope),
    /// Each die's number.
    DieNumbers,
    /// The faces of a real die.
    Faces,
    /// Keys that move or press the focus. They are only listed.
    Navigation(&'static str),
}

pub(crate) struct Shortcut {
    pub(crate) section: Section,
    pub(crate) keys: Keys,
    /// Translates when it is called.
    pub(crate) title: fn() -> String,
}

const fn shortcut(section: Section, keys: Keys, title: fn() -> String) -> Shortcut {
    Shortcut { section, keys, title }
}

const fn global(keys: &'static str, action: Action) -> Keys {
    Keys::Action(keys, action, Scope::Application)
}

const fn bare(keys: &'static str, action: Action) -> Keys {
    Keys::Action(keys, action, Scope::PlayArea)
}

#[rustfmt::skip]
pub(crate) const SHORTCUTS: &[Shortcut] = {
    use Section::{General, RealDice, ScreenReader, Turn};
    &[
        shortcut(Turn, bare("r", Action::Roll), || pgettext("shortcut", "Roll")),
        shortcut(Turn, Keys::DieNumbers, || pgettext("shortcut", "Keep a die, or release it")),
        shortcut(Turn, Keys::Navigation("Up Down"), || pgettext("shortcut", "Move between boxes")),
        shortcut(Turn, Keys::Navigation("Return"), || pgettext("shortcut", "Score in the box")),
        shortcut(Turn, bare("h", Action::Hint), || pgettext("shortcut", "Show the best move")),
        shortcut(Turn, bare("w", Action::Explain), || pgettext("shortcut", "Show why, in figures")),
        shortcut(Turn, bare("p", Action::ShowPad), || pgettext("shortcut", "Show everybody’s scores")),
        shortcut(Turn, global("<Control>z", Action::Undo), || pgettext("shortcut", "Take back the last turn")),

        shortcut(RealDice, Keys::Faces, || pgettext("shortcut", "Enter a die")),
        shortcut(RealDice, Keys::Action("BackSpace", Action::EraseFace, Scope::RealDice), || pgettext("shortcut", "Erase the last die")),

        shortcut(ScreenReader, bare("d", Action::SayDice), || pgettext("shortcut", "Say the dice")),
        shortcut(ScreenReader, bare("s", Action::SayStandings), || pgettext("shortcut", "Say the standings")),
        shortcut(ScreenReader, bare("b", Action::SaySheet), || pgettext("shortcut", "Say this window’s boxes")),

        shortcut(General, global("<Control>n", Action::NewGame), || pgettext("shortcut", "New game")),
        shortcut(General, global("<Control>e", Action::Players), || pgettext("shortcut", "Add or remove players")),
        shortcut(General, global("<Control>h", Action::History), || pgettext("shortcut", "History and statistics")),
        shortcut(General, Keys::Action("<Control>p", Action::Print, Scope::PrintableGame), || pgettext("shortcut", "Print the score sheets")),
        shortcut(General, global("<Control>comma", Action::Preferences), || pgettext("shortcut", "Preferences")),
        shortcut(General, global("F1", Action::HowToPlay), || pgettext("shortcut", "How to play")),
        shortcut(General, Keys::Navigation("F10"), || pgettext("shortcut", "Main menu")),
        shortcut(General, global("F11", Action::FullScreen), || pgettext("shortcut", "Full screen")),
        shortcut(General, global("<Control>question", Action::Shortcuts), || pgettext("shortcut", "Keyboard shortcuts")),
        shortcut(General, global("<Control>w", Action::CloseWindow), || pgettext("shortcut", "Close the window")),
        shortcut(General, global("<Control>q", Action::Quit), || pgettext("shortcut", "Quit")),
    ]
};

impl Keys {
    /// As `gtk::ShortcutLabel` takes them.
    pub(crate) fn accelerator(self, rules: &Rules) -> String {
        match self {
            Self::Action(keys, ..) | Self::Navigation(keys) => keys.to_owned(),
            Self::DieNumbers => format!("1...{}", rules.dice_count()),
            Self::Faces => format!("1...{}", Face::ALL.len()),
        }
    }
}

/// Each trigger that works in `scope`, with its action.
pub(crate) fn triggers(scope: Scope) -> Vec<(String, Action)> {
    let digit = |number: usize| format!("{number}|KP_{number}");
    let die = |place: usize| (digit(place + 1), Action::ToggleDie(place));
    let face = |face: Face| (digit(face.pips().into()), Action::EnterFace(face));
    let triggers = SHORTCUTS.iter().flat_map(|shortcut| match shortcut.keys {
        Keys::Action(keys, action, own) if own == scope => vec![(keys.to_owned(), action)],
        Keys::DieNumbers if scope == Scope::RolledDice => (0..MAX_DICE).map(die).collect(),
        Keys::Faces if scope == Scope::RealDice => Face::ALL.map(face).to_vec(),
        _ => Vec::new(),
    });
    triggers.collect()
}

pub(crate) fn set_accelerators(application: &impl IsA<gtk::Application>) {
    for (keys, action) in triggers(Scope::Application) {
        application.set_accels_for_action(&action.detailed_name(), &[&keys]);
    }
}

/// Makes the keys of `scope` work within `widget`.
pub(crate) fn install(widget: &impl IsA<gtk::Widget>, scope: Scope) {
    let controller = gtk::ShortcutController::new();
    for (keys, action) in triggers(scope) {
        let action = gtk::NamedAction::new(&action.detailed_name());
        let trigger = gtk::ShortcutTrigger::parse_string(&keys);
        controller.add_shortcut(gtk::Shortcut::new(trigger, Some(action)));
    }
    widget.add_controller(controller);
    install_for_other_layouts(widget, scope);
}

/// Catches the presses that stand for a key of `scope` on the person's keyboard.
pub(crate) fn install_for_other_layouts(widget: &impl IsA<gtk::Widget>, scope: Scope) {
    let controller = gtk::EventControllerKey::new();
    // Without Num Lock, the keypad would scroll or move the focus first.
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.connect_key_pressed(move |controller, _, _, _| {
        let event = controller.current_event().and_then(|event| event.downcast().ok());
        let (Some(event), Some(widget)) = (event, controller.widget()) else {
            return glib::Propagation::Proceed;
        };
        let focus = widget.root().and_then(|root| root.focus());
        let in_menu =
            focus.is_some_and(|focus| focus.ancestor(gtk::Popover::static_type()).is_some());
        let action = action_for(&event, scope).filter(|_| !in_menu);
        // Not every window has every action.
        let activate = |action: Action| widget.activate_action(&action.detailed_name(), None);
        action.is_some_and(|action| activate(action).is_ok()).into()
    });
    widget.add_controller(controller);
}

/// The action of a press, whoever would match it.
pub(crate) fn action_of_any_press(event: &gdk::KeyEvent, scope: Scope) -> Option<Action> {
    let matches = |keys: &str| {
        gtk::ShortcutTrigger::parse_string(keys)
            .is_some_and(|trigger| trigger.trigger(event, false) != gdk::KeyMatch::None)
    };
    let direct = triggers(scope).into_iter().find(|(keys, _)| matches(keys));
    direct.map(|(_, action)| action).or_else(|| action_for(event, scope))
}

/// The action of a press that GTK's own matching might miss.
pub(crate) fn action_for(event: &gdk::KeyEvent, scope: Scope) -> Option<Action> {
    let is_pressed = |keys: &str| keys.split('|').any(|key| stands_for(event, key));
    triggers(scope).into_iter().find(|(keys, _)| is_pressed(keys)).map(|(_, action)| action)
}

/// The rows of a US keyboard, each with the code of its first key.
const US_ROWS: [(&str, u32); 4] =
    [("1234567890", 10), ("qwertyuiop", 24), ("asdfghjkl", 38), ("zxcvbnm,.?", 52)];

/// Whether `event` is the nearest that its keyboard has to `accelerator`, such as `<Control>z`.
///
/// `gdk_key_event_matches` wants the very character, at the very shift level. But digits need Shift
/// on a French keyboard and Num Lock on the keypad, and a Russian one has no Latin letters.
fn stands_for(event: &gdk::KeyEvent, accelerator: &str) -> bool {
    let Some((key, modifiers)) = gtk::accelerator_parse(accelerator) else { return false };
    let Some(character) = key.to_unicode() else { return false };
    let Some(display) = event.display() else { return false };
    let held = event.modifier_state() & gtk::accelerator_get_default_mod_mask();
    if held.difference(gdk::ModifierType::SHIFT_MASK) != modifiers {
        return false;
    }
    let in_any_layout = |key| {
        let places = display.map_keyval(key).unwrap_or_default().into_iter();
        // Higher levels need AltGr.
        places.filter(|place| place.level() <= 1)
    };
    let in_this_layout =
        |key| in_any_layout(key).filter(|place| u32::try_from(place.group()) == Ok(event.layout()));
    let is_pressed = |place: gdk::KeymapKey| place.keycode() == event.keycode();
    let at_us_place = us_keycode(character) == Some(event.keycode());
    match character {
        // All layouts share one keypad.
        _ if key.name().is_some_and(|name| name.starts_with("KP_")) => {
            in_any_layout(key).any(is_pressed)
        }
        '0'..='9' if in_this_layout(key).next().is_some() => in_this_layout(key).any(is_pressed),
        '0'..='9' => at_us_place,
        // GTK itself finds a letter that any of the person's layouts has.
        'a'..='z' => at_us_place && in_any_layout(key).next().is_none(),
        // A keyboard without Latin letters has the US signs printed on it too.
        _ => at_us_place && in_this_layout(gdk::Key::a).next().is_none(),
    }
}

fn us_keycode(character: char) -> Option<u32> {
    US_ROWS.iter().find_map(|(row, first)| Some(first + row.find(character)? as u32))
}
