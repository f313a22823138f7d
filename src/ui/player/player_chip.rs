//! A player's name, badge and total: in the standings, in the ranking or over their column.

use std::{
    cell::{Cell, OnceCell, RefCell},
    marker::PhantomData,
};

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    model::game::PlayerModel,
    ui::{a11y::speech, blueprint::TemplateFunctions, input::actions::Action, style},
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
        #[property(set = |this: &Self, on| style::set_class(&*this.obj(), "left", on))]
        greyed: PhantomData<bool>,
        #[property(set = |this: &Self, text: &str| speech::set_description(&*this.obj(), text))]
        accessible_description: PhantomData<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayerChip {
        const NAME: &str = "FivefoldPlayerChip";
        type Type = super::PlayerChip;
        type ParentType = gtk::Button;

        fn class_init(class: &mut Self::Class) {
            TotalLabel::ensure_type();
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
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

        /// The chance comes first, because a long note is cut.
        #[template_callback]
        fn details(note: String, chance: String) -> String {
            join::with_dots([chance, note])
        }

        #[template_callback]
        fn rank(rank: u32) -> String {
            if rank == 0 { "–".into() } else { rank.to_string() }
        }

        #[template_callback]
        fn tooltip(player: PlayerModel, title: String, note: String, chance: &str) -> String {
            // A computer's title has its level already.
            let note = if player.computer() && !player.has_left() { String::new() } else { note };
            join::with_dots([title, note, chances::labeled(chance)])
        }

        #[template_callback]
        fn name(name: &str, total: u32, active: bool, rank: u32, ranked: bool) -> String {
            controls::standing(name, total, active, (ranked && rank > 0).then_some(rank))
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
        glib::Object::builder()
            .property("player", player)
            .property("ranked", ranked)
            .property("name-chars", -1)
            .build()
    }
}

const COUNTING_MS: u32 = 500;

mod total_label_imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/total_label.ui")]
    #[properties(wrapper_type = super::TotalLabel)]
    pub(crate) struct TotalLabel {
        #[property(get, set)]
        player: RefCell<Option<PlayerModel>>,
        #[property(set = Self::set_total)]
        total: PhantomData<u32>,
        #[property(get, set)]
        shown: Cell<f64>,
        /// Whose total is shown. Another player's is no gain, and is not counted up to.
        counted: RefCell<Option<PlayerModel>>,
        counting: OnceCell<adw::TimedAnimation>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TotalLabel {
        const NAME: &str = "FivefoldTotalLabel";
        type Type = super::TotalLabel;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl TotalLabel {
        fn set_total(&self, total: u32) {
            let label = self.obj();
            let total = f64::from(total);
            let is_same_player = self.counted.replace(label.player()) == label.player();
            let counting = self.counting.get_or_init(|| {
                let target = adw::PropertyAnimationTarget::new(&*label, "shown");
                adw::TimedAnimation::new(&*label, 0.0, 0.0, COUNTING_MS, target)
            });
            let from = label.shown();
            counting.skip();
            // Each window that moves costs the compositor a frame.
            let is_watched =
                label.root().and_downcast::<gtk::Window>().is_some_and(|window| window.is_active());
            if is_same_player && is_watched && total > from && !style::is_motion_reduced() {
                counting.set_value_from(from);
                counting.set_value_to(total);
                counting.play();
            } else {
                label.set_shown(total);
            }
        }

        #[template_callback(function)]
        fn whole_text(number: f64, star: &str) -> String {
            format!("{number:.0}{star}")
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for TotalLabel {}
    impl WidgetImpl for TotalLabel {}
    impl BinImpl for TotalLabel {}
}

glib::wrapper! {
    /// A player's total, which counts up as points arrive.
    pub(crate) struct TotalLabel(ObjectSubclass<total_label_imp::TotalLabel>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
