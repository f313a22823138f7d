//! Five small dice in a row, as an illustration.

use std::marker::PhantomData;

use adw::{prelude::*, subclass::prelude::*};

use super::DieFace;
use crate::{
    model::items::DicePicture,
    ui::{style, widget_tree::children},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/widgets/dice_strip.ui")]
    #[properties(wrapper_type = super::DiceStrip)]
    pub(crate) struct DiceStrip {
        /// Without a picture the strip is hidden.
        #[property(set = Self::set_picture, nullable)]
        picture: PhantomData<Option<DicePicture>>,
    }

    template_subclass!(DiceStrip: gtk::Box, uses [DieFace]);

    impl DiceStrip {
        fn set_picture(&self, picture: Option<DicePicture>) {
            self.obj().set_visible(picture.is_some());
            let Some(picture) = picture else { return };
            let strip = self.obj();
            for (place, die) in children(&*strip).flat_map(Cast::downcast::<DieFace>).enumerate() {
                die.set_face(u32::from(picture.dice.faces()[place].pips()));
                die.set_colored(picture.colored);
                style::set_class(&die, "faded", picture.faded.contains(place));
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for DiceStrip {}
    impl WidgetImpl for DiceStrip {}
    impl BoxImpl for DiceStrip {}
}

widget_wrapper!(DiceStrip: gtk::Box; gtk::Orientable);
