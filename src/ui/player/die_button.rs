//! One die as a toggle button: pressed means that it will be rolled.

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
    ops::Range,
};

use glib::subclass::InitializingObject;
use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    model::game::DieModel,
    ui::{
        a11y::speech, input::actions::Action, style, template_functions::TemplateFunctions,
        widgets::DieFace,
    },
    words::controls,
};

/// In pixels: what a die leaves for the word under it, if the lock stands beside that.
const ROOM_BESIDE_LOCK: i32 = 36;

const OWN_TUMBLE_MS: Range<u32> = 380..560;
/// A computer's dice have to lie still before it moves again.
const WATCHED_TUMBLE_MS: Range<u32> = 180..260;

mod imp {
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

        fn instance_init(object: &InitializingObject<Self>) {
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
    pub(crate) struct DieButton(ObjectSubclass<imp::DieButton>)
        @extends gtk::ToggleButton, gtk::Button, gtk::Widget,
        @implements gtk::Actionable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DieButton {
    pub(super) fn new(die: &DieModel) -> Self {
        let action = Action::ToggleDie(die.place() as usize).detailed_name();
        glib::Object::builder().property("die", die).property("action-name", action).build()
    }
}
