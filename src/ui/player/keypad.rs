//! The buttons with which the faces of real dice are entered.

use gtk::prelude::*;

use crate::{
    rules::{Face, RuleSet},
    ui::{a11y::speech, actions::Action, resources, widgets::DieFace},
    words::controls,
};

pub(super) fn fill(keypad: &gtk::Box, rules: &RuleSet) {
    for face in Face::ALL {
        let button: gtk::Button = resources::build("player/face_button", "button");
        let picture: DieFace = button.child().and_downcast().expect("set in Blueprint");
        picture.set_face(u32::from(face.pips()));
        picture.set_colored(rules.has_colors());
        speech::set_label(&button, &controls::enter_face(face));
        button.set_action_name(Some(&Action::EnterFace(face).detailed_name()));
        keypad.append(&button);
    }
}
