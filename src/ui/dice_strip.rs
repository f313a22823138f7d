//! Five small dice in a row, as an illustration.

use gtk::prelude::*;

use super::{die_face::DieFace, set_class};
use crate::rules::{Dice, DieSet, RuleSet};

/// The dice in `faded` are drawn small and pale.
pub(super) fn dice_strip(rules: &RuleSet, dice: Dice, faded: DieSet) -> gtk::Box {
    let strip = gtk::Box::builder()
        .spacing(3)
        .valign(gtk::Align::Center)
        .css_classes(["dice-strip"])
        .build();
    for (place, face) in dice.faces().into_iter().enumerate() {
        let die = DieFace::new(face.pips().into());
        die.set_colored(rules.has_colors());
        set_class(&die, "faded", faded.contains(place));
        strip.append(&die);
    }
    strip
}
