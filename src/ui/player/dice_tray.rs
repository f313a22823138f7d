//! The dice, the Roll button and the count of rolls left; with real dice, the keypad too.

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
    ops::Range,
};

use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    model::game::{DieModel, GameModel, GameSnapshot},
    rules::{Face, RuleSet, USUAL_DICE},
    ui::{
        a11y::speech,
        blueprint::{Blueprint, TemplateFunctions},
        input::actions::Action,
        style,
        widgets::DieFace,
    },
    words::controls,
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
        rolls_left: TemplateChild<gtk::Box>,
        #[template_child]
        chips: TemplateChild<gtk::Box>,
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
        #[property(set = |this: &Self, on| style::set_class(&*this.obj(), "spends-chip", on))]
        spends_chip: PhantomData<bool>,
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

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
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
            style::set_class(&*self.obj(), "six-dice", game.dice().len() > USUAL_DICE);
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
            if game.game().rules().saves_rolls() {
                self.obj().add_css_class("with-chips");
                draw_chips(&self.chips, &game);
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
            controls::take_all_alike(&table.0.game)
        }

        #[template_callback(function)]
        fn roll_label(real_dice: bool, dice: u32, can_roll: bool) -> String {
            controls::roll(real_dice, dice, can_roll)
        }

        #[template_callback(function)]
        fn is_any(count: u32) -> bool {
            count > 0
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

    /// Scores dice that are all alike, and is there only for them.
    pub(super) fn take_button(&self) -> &gtk::Button {
        &self.imp().take
    }
}

/// Beyond so many, only their number grows.
const DRAWN_CHIPS: u32 = 5;

/// Puts a pile before the number in `chips`.
fn draw_chips(chips: &gtk::Box, game: &GameModel) {
    for number in (1..=DRAWN_CHIPS).rev() {
        let chip = adw::Bin::new();
        game.bind_property("saved-rolls", &chip, "visible")
            .transform_to(move |_, saved: u32| Some(number <= saved))
            .sync_create()
            .build();
        chips.prepend(&chip);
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

/// In pixels: what a die leaves for the word under it, if the lock stands beside that.
const ROOM_BESIDE_LOCK: i32 = 36;

const OWN_TUMBLE_MS: Range<u32> = 380..560;
/// A computer's dice have to lie still before it moves again.
const WATCHED_TUMBLE_MS: Range<u32> = 180..260;

mod die_button_imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/die_button.ui")]
    #[properties(wrapper_type = super::DieButton)]
    pub(crate) struct DieButton {
        #[template_child]
        picture: TemplateChild<DieFace>,
        #[property(get, construct_only)]
        die: RefCell<Option<DieModel>>,
        /// Whether this window may move. Only then does the die show a hint.
        #[property(get, set)]
        enabled: Cell<bool>,
        /// Whether a roll is animated. Five waiting windows would take the frames of the one in front.
        #[property(get, set)]
        tumbles: Cell<bool>,
        #[property(set = |this: &Self, name: &str| speech::set_label(&*this.obj(), name))]
        accessible_label: PhantomData<String>,
        #[property(set = |this: &Self, text: &str| speech::set_description(&*this.obj(), text))]
        accessible_description: PhantomData<String>,
        /// Whether the hint says to keep it.
        #[property(get, set = Self::set_hinted)]
        hinted: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DieButton {
        const NAME: &str = "FivefoldDieButton";
        type Type = super::DieButton;
        type ParentType = gtk::ToggleButton;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl DieButton {
        fn set_hinted(&self, hinted: bool) {
            self.hinted.set(hinted);
            style::set_class(&*self.obj(), "hinted", hinted);
        }

        #[template_callback(function)]
        fn icon(will_roll: bool) -> &'static str {
            if will_roll { "fivefold-hint-symbolic" } else { "fivefold-lock-symbolic" }
        }

        /// A long word for "Kept" takes the place of the lock.
        #[template_callback(function)]
        fn shows_icon(will_roll: bool, label: &gtk::Label, word: &str) -> bool {
            will_roll || label.create_pango_layout(Some(word)).pixel_size().0 <= ROOM_BESIDE_LOCK
        }

        #[template_callback(function)]
        fn description(will_roll: bool, hinted: bool, real: bool) -> String {
            controls::die_description(will_roll, hinted, real)
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for DieButton {
        fn constructed(&self) {
            self.parent_constructed();
            if let Some(die) = self.obj().die() {
                die.connect_roll_count_notify(glib::clone!(
                    #[weak(rename_to = this)]
                    self,
                    move |_| {
                        let range =
                            if this.enabled.get() { OWN_TUMBLE_MS } else { WATCHED_TUMBLE_MS };
                        if this.tumbles.get() {
                            this.picture.tumble(rand::random_range(range));
                        }
                    }
                ));
            }
        }
    }

    impl WidgetImpl for DieButton {}
    impl ButtonImpl for DieButton {}
    impl ToggleButtonImpl for DieButton {}
}

glib::wrapper! {
    /// One die as a toggle button: pressed means that it will be rolled.
    pub(crate) struct DieButton(ObjectSubclass<die_button_imp::DieButton>)
        @extends gtk::ToggleButton, gtk::Button, gtk::Widget,
        @implements gtk::Actionable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DieButton {
    pub(super) fn new(die: &DieModel) -> Self {
        let action = Action::ToggleDie(die.place() as usize).detailed_name();
        glib::Object::builder().property("die", die).property("action-name", action).build()
    }
}
