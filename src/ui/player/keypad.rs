//! The buttons with which the faces of real dice are entered.

use gtk::prelude::*;

use crate::{
    i18n::gettext_f,
    rules::{Face, RuleSet},
    ui::{a11y::speech, actions::Action, resources, widgets::DieFace},
};

pub(super) fn fill(keypad: &gtk::Box, rules: &RuleSet) {
    for face in Face::ALL {
        let button: gtk::Button = resources::build("player/face_button", "button");
        let picture: DieFace = button.child().and_downcast().expect("set in Blueprint");
        picture.set_face(u32::from(face.pips()));
        picture.set_colored(rules.has_colors());
        // Translators: a button that enters the face of a real die; {face} is 1 to 6.
        speech::set_label(&button, &gettext_f("Enter {face}", &[("face", &face.pips())]));
        button.set_action_name(Some(&Action::EnterFace(face).detailed_name()));
        keypad.append(&button);
    }
}
