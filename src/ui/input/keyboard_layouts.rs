//! Shortcuts on the keyboards on which GTK's own matching misses them.
//!
//! GTK wants the very character, at the very shift level. But digits need Shift on a French
//! keyboard and Num Lock on the keypad, and a Russian one has no Latin letters.

use gtk::{gdk, prelude::*};

/// The rows of a US keyboard, each with the code of its first key.
const US_ROWS: [(&str, u32); 4] =
    [("1234567890", 10), ("qwertyuiop", 24), ("asdfghjkl", 38), ("zxcvbnm,.?", 52)];

/// Whether `event` is the nearest that its keyboard has to `accelerator`, such as `<Control>z`.
pub(super) fn stands_for(event: &gdk::KeyEvent, accelerator: &str) -> bool {
    let Some((key, modifiers)) = gtk::accelerator_parse(accelerator) else { return false };
    let (Some(character), Some(display)) = (key.to_unicode(), event.display()) else {
        return false;
    };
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
