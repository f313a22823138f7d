//! One die as a toggle button: pressed means that it will be rolled.

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
};

use gtk::{prelude::*, subclass::prelude::*};

use super::die_face::DieFace;
use crate::{
    i18n::{gettext, gettext_f, pgettext},
    model::DieModel,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/fivefold/ui/die_button.ui")]
    #[properties(wrapper_type = super::DieButton)]
    pub(crate) struct DieButton {
        #[template_child]
        picture: TemplateChild<DieFace>,
        #[property(get, construct_only)]
        die: RefCell<Option<DieModel>>,
        #[property(get, set)]
        enabled: Cell<bool>,
        #[property(set = |this: &Self, name: &str| crate::ui::set_spoken(&*this.obj(), name))]
        spoken: PhantomData<String>,
        #[property(set = |this: &Self, text: &str| crate::ui::set_description(&*this.obj(), text))]
        explained: PhantomData<String>,
        /// Whether the hint says to keep it.
        #[property(get, set = Self::set_hinted)]
        hinted: Cell<bool>,
    }

    subclass_from_template!(DieButton: gtk::ToggleButton);

    #[gtk::template_callbacks]
    impl DieButton {
        fn set_hinted(&self, hinted: bool) {
            self.hinted.set(hinted);
            crate::ui::set_class(&*self.obj(), "hinted", hinted);
        }

        #[template_callback(function)]
        fn icon(on: bool) -> &'static str {
            if on { "fivefold-hint-symbolic" } else { "fivefold-lock-symbolic" }
        }

        /// "Not pressed" alone would not tell a listener that the die is kept.
        #[template_callback(function)]
        fn explain(on: bool, hinted: bool) -> String {
            match (on, hinted) {
                (true, false) => gettext("Will be rolled"),
                (true, true) => gettext("The hint says to keep it"),
                (false, _) => pgettext("die", "Kept"),
            }
        }

        #[template_callback(function)]
        fn name(place: u32, face: u32) -> String {
            let number = place + 1;
            if face == 0 {
                return gettext_f("Die {number}, not rolled", &[("number", &number)]);
            }
            gettext_f("Die {number}, shows {face}", &[("number", &number), ("face", &face)])
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for DieButton {
        fn constructed(&self) {
            self.parent_constructed();
            let picture = self.picture.get();
            if let Some(die) = self.obj().die() {
                die.connect_throws_notify(glib::clone!(
                    #[weak]
                    picture,
                    move |_| picture.tumble()
                ));
            }
        }
    }

    impl ButtonImpl for DieButton {
        /// Does not chain up, so that the model alone decides whether the button is pressed.
        fn clicked(&self) {
            let place = self.obj().die().map(|die| die.place().to_variant());
            let _ = self.obj().activate_action("win.toggle-die", place.as_ref());
        }
    }

    impl WidgetImpl for DieButton {}
    impl ToggleButtonImpl for DieButton {}
}

widget!(DieButton: gtk::ToggleButton, gtk::Button; gtk::Actionable);

impl DieButton {
    pub(super) fn new(die: &DieModel) -> Self {
        glib::Object::builder().property("die", die).build()
    }
}
