//! The dice, the Roll button and the count of rolls left; with real dice, the keypad too.

use std::cell::{Cell, RefCell};

use glib::subclass::InitializingObject;
use gtk::{prelude::*, subclass::prelude::*};

use super::die_button::DieButton;
use crate::{
    model::game::{GameModel, GameSnapshot},
    rules::{Face, RuleSet},
    ui::{
        a11y::{LabelGroup, speech},
        input::actions::Action,
        resources::Blueprint,
        template_functions::TemplateFunctions,
        widgets::DieFace,
    },
    words::{controls, status},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/dice_tray.ui")]
    #[properties(wrapper_type = super::DiceTray)]
    pub(crate) struct DiceTray {
        #[template_child]
        dice: TemplateChild<gtk::Box>,
        #[template_child]
        keypad: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) roll: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) take: TemplateChild<gtk::Button>,
        #[template_child]
        rolls_left: TemplateChild<LabelGroup>,
        /// Set once.
        #[property(get, set = Self::set_game)]
        game: RefCell<Option<GameModel>>,
        /// Whether this window may move. Only then do the dice show a hint.
        #[property(get, set)]
        enabled: Cell<bool>,
        /// Whether rolls are animated.
        #[property(get, set)]
        tumbles: Cell<bool>,
        /// The rolls left. Not a relation to their label, whose changes a screen reader would miss.
        #[property(set = Self::set_roll_description)]
        roll_description: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DiceTray {
        const NAME: &str = "FivefoldDiceTray";
        type Type = super::DiceTray;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl DiceTray {
        /// Orca says each new description of the focused button, and a roll's news has it already.
        fn set_roll_description(&self, text: String) {
            speech::set_description(&*self.roll, if self.roll.has_focus() { "" } else { &text });
            self.roll_description.replace(text);
        }

        #[template_callback]
        fn on_roll_focus_changed(&self) {
            if !self.roll.has_focus() {
                speech::set_description(&*self.roll, &self.roll_description.borrow());
            }
        }

        fn set_game(&self, game: Option<GameModel>) {
            let Some(game) = game else { return };
            for die in game.dice() {
                let button = DieButton::new(die);
                for name in ["enabled", "tumbles"] {
                    self.obj().bind_property(name, &button, name).sync_create().build();
                }
                self.dice.append(&button);
            }
            if game.real_dice() {
                self.obj().add_css_class("real");
                fill_keypad(&self.keypad, game.game().rules());
            }
            for roll in 1..=u32::from(game.game().rules().rolls()) {
                let dot = adw::Bin::new();
                game.bind_property("rolls-left", &dot, "sensitive")
                    .transform_to(move |_, left: u32| Some(roll <= left))
                    .sync_create()
                    .build();
                self.rolls_left.append(&dot);
            }
            self.game.replace(Some(game));
        }

        /// Dice that have not been rolled are disabled, so their clicks come here.
        #[template_callback]
        fn on_dice_clicked(&self) {
            if self.roll.is_sensitive()
                && self.obj().game().is_some_and(|game| game.game().dice().is_none())
            {
                self.roll.emit_clicked();
            }
        }

        #[template_callback(function)]
        fn take_label(table: GameSnapshot) -> String {
            controls::take_five_alike(&table.0.game)
        }

        #[template_callback(function)]
        fn roll_label(real_dice: bool, dice: u32, can_roll: bool) -> String {
            controls::roll(real_dice, dice, can_roll)
        }

        #[template_callback(function)]
        fn rolls_left(count: u32) -> String {
            status::rolls_left(count)
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for DiceTray {}
    impl WidgetImpl for DiceTray {}
    impl BoxImpl for DiceTray {}
}

glib::wrapper! {
    pub(crate) struct DiceTray(ObjectSubclass<imp::DiceTray>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DiceTray {
    pub(super) fn roll_button(&self) -> &gtk::Button {
        &self.imp().roll
    }

    /// Scores five alike, and is there only for them.
    pub(super) fn take_button(&self) -> &gtk::Button {
        &self.imp().take
    }
}

/// The buttons with which the faces of real dice are entered.
fn fill_keypad(keypad: &gtk::Box, rules: &RuleSet) {
    for face in Face::ALL {
        let button: gtk::Button = Blueprint::load("player/face_button").get("button");
        let picture: DieFace = button.child().and_downcast().expect("set in Blueprint");
        picture.set_face(u32::from(face.pips()));
        picture.set_colored(rules.has_colors());
        speech::set_label(&button, &controls::enter_face(face));
        button.set_action_name(Some(&Action::EnterFace(face).detailed_name()));
        keypad.append(&button);
    }
}
