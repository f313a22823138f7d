//! A player's name in the standings, in the ranking or over their column. Brings up their sheet.

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
};

use glib::subclass::InitializingObject;
use gtk::{prelude::*, subclass::prelude::*};

use super::{badge::Badge, total_label::TotalLabel};
use crate::{
    model::game::PlayerModel,
    ui::{a11y::speech, input::actions::Action, style, template_functions::TemplateFunctions},
    words::{chances, controls, join},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/player_chip.ui")]
    #[properties(wrapper_type = super::PlayerChip)]
    pub(crate) struct PlayerChip {
        #[property(get, set)]
        player: RefCell<Option<PlayerModel>>,
        /// Whether the player's rank is shown.
        #[property(get, set)]
        ranked: Cell<bool>,
        /// On the pad: the name under the badge, and no total.
        #[property(get, set)]
        heads_column: Cell<bool>,
        /// How many letters of the name to ask room for. More are shown if there is room anyway.
        #[property(get, set)]
        name_chars: Cell<i32>,
        #[property(set = Self::set_place)]
        place: PhantomData<u32>,
        #[property(set = |this: &Self, name: &str| speech::set_label(&*this.obj(), name))]
        accessible_label: PhantomData<String>,
        #[property(set = |this: &Self, on| style::set_class(&*this.obj(), "highlighted", on))]
        highlighted: PhantomData<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayerChip {
        const NAME: &str = "FivefoldPlayerChip";
        type Type = super::PlayerChip;
        type ParentType = gtk::Button;

        fn class_init(class: &mut Self::Class) {
            Badge::ensure_type();
            TotalLabel::ensure_type();
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks(functions)]
    impl PlayerChip {
        fn set_place(&self, place: u32) {
            self.obj().set_action_target(Some(place));
            self.obj().set_action_name(Some(&Action::ShowPlayer.detailed_name()));
        }

        #[template_callback]
        fn orientation(heads_column: bool) -> gtk::Orientation {
            if heads_column { gtk::Orientation::Vertical } else { gtk::Orientation::Horizontal }
        }

        #[template_callback]
        fn name_xalign(heads_column: bool) -> f32 {
            if heads_column { 0.5 } else { 0.0 }
        }

        #[template_callback]
        fn tooltip(title: String, chance: &str) -> String {
            join::with_dots([title, chances::labeled(chance)])
        }

        #[template_callback]
        fn name(name: &str, total: u32, active: bool, rank: u32, ranked: bool) -> String {
            controls::standing(name, total, active, ranked.then_some(rank))
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PlayerChip {}
    impl WidgetImpl for PlayerChip {}
    impl ButtonImpl for PlayerChip {}
}

glib::wrapper! {
    pub(crate) struct PlayerChip(ObjectSubclass<imp::PlayerChip>)
        @extends gtk::Button, gtk::Widget,
        @implements gtk::Actionable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PlayerChip {
    pub(super) fn new(player: &PlayerModel, ranked: bool) -> Self {
        glib::Object::builder().property("player", player).property("ranked", ranked).build()
    }
}
