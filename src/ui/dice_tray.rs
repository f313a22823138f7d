//! The five dice, the Roll button and the count of rolls left.

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
};

use gtk::{prelude::*, subclass::prelude::*};

use super::{die_button::DieButton, spoken::Spoken};
use crate::{
    i18n::{ngettext_f, pgettext},
    model::GameModel,
    rules::ROLLS_PER_TURN,
    words::turn,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/fivefold/ui/dice_tray.ui")]
    #[properties(wrapper_type = super::DiceTray)]
    pub(crate) struct DiceTray {
        #[template_child]
        dice: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) roll: TemplateChild<gtk::Button>,
        #[template_child]
        rolls_left: TemplateChild<Spoken>,
        /// Set once.
        #[property(get, set = Self::set_game)]
        game: RefCell<Option<GameModel>>,
        #[property(get, set)]
        enabled: Cell<bool>,
        /// Not a relation to the count, whose changes a screen reader would miss.
        #[property(set = |this: &Self, text: &str| crate::ui::set_description(&*this.roll, text))]
        roll_description: PhantomData<String>,
    }

    subclass_from_template!(DiceTray: gtk::Box);

    #[gtk::template_callbacks]
    impl DiceTray {
        fn set_game(&self, game: Option<GameModel>) {
            let Some(game) = game else { return };
            for die in game.dice() {
                let button = DieButton::new(die);
                self.obj().bind_property("enabled", &button, "enabled").sync_create().build();
                self.dice.append(&button);
            }
            for roll in 1..=u32::from(ROLLS_PER_TURN) {
                let pip = adw::Bin::new();
                game.bind_property("rolls-left", &pip, "sensitive")
                    .transform_to(move |_, left: u32| Some(roll <= left))
                    .sync_create()
                    .build();
                self.rolls_left.append(&pip);
            }
            self.game.replace(Some(game));
        }

        #[template_callback]
        fn roll(&self) {
            let _ = self.obj().activate_action("win.roll", None);
        }

        #[template_callback(function)]
        fn roll_label(dice: u32, can_roll: bool) -> String {
            if !can_roll {
                return pgettext("button", "Roll");
            }
            ngettext_f("Roll {n} Die", "Roll {n} Dice", dice, &[])
        }

        #[template_callback(function)]
        fn rolls_left(count: u32) -> String {
            turn::rolls_left(count)
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for DiceTray {}
    impl WidgetImpl for DiceTray {}
    impl BoxImpl for DiceTray {}
}

widget!(DiceTray: gtk::Box; gtk::Orientable);

impl DiceTray {
    pub(super) fn roll_button(&self) -> &gtk::Button {
        &self.imp().roll
    }
}
