//! Small dice in a row, as an illustration. It is hidden until it has some.

use adw::{prelude::*, subclass::prelude::*};
use glib::subclass::InitializingObject;

use super::DieFace;
use crate::{model::items::DicePicture, ui::style};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/widgets/dice_strip.ui")]

    pub(crate) struct DiceStrip {}

    #[glib::object_subclass]
    impl ObjectSubclass for DiceStrip {
        const NAME: &str = "FivefoldDiceStrip";
        type Type = super::DiceStrip;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for DiceStrip {}
    impl WidgetImpl for DiceStrip {}
    impl BoxImpl for DiceStrip {}
}

glib::wrapper! {
    pub(crate) struct DiceStrip(ObjectSubclass<imp::DiceStrip>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DiceStrip {
    pub(crate) fn show_dice(&self, picture: &DicePicture) {
        self.set_visible(true);
        while let Some(earlier) = self.first_child() {
            self.remove(&earlier);
        }
        for (place, face) in picture.dice.faces().iter().enumerate() {
            let die: DieFace = glib::Object::new();
            die.set_face(u32::from(face.pips()));
            die.set_colored(picture.colored);
            style::set_class(&die, "faded", picture.faded.contains(place));
            self.append(&die);
        }
    }
}
