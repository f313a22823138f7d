//! The button that shows a player's head start.

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
};

use gtk::{pango::EllipsizeMode, prelude::*, subclass::prelude::*};

use crate::{
    ui::a11y::speech,
    words::{head_start, join},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/widgets/head_start_button.ui")]
    #[properties(wrapper_type = super::HeadStartButton)]
    pub(crate) struct HeadStartButton {
        #[property(get, set)]
        player_name: RefCell<String>,
        #[property(get, set)]
        points: Cell<u32>,
        #[property(set = |this: &Self, name: &str| speech::set_label(&*this.obj(), name))]
        accessible_label: PhantomData<String>,
        #[property(set = |this: &Self, text: &str| speech::set_description(&*this.obj(), text))]
        accessible_description: PhantomData<String>,
        /// For a button that stands apart from its player.
        #[property(get, set)]
        shows_name: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HeadStartButton {
        const NAME: &str = "FivefoldHeadStartButton";
        type Type = super::HeadStartButton;
        type ParentType = gtk::Button;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks(functions)]
    impl HeadStartButton {
        #[template_callback]
        fn title(name: &str) -> String {
            head_start::title_for(name)
        }

        #[template_callback]
        fn remark(points: u32) -> String {
            head_start::remark(points as u16)
        }

        #[template_callback]
        fn ellipsize(shows_name: bool) -> EllipsizeMode {
            if shows_name { EllipsizeMode::Middle } else { EllipsizeMode::None }
        }

        #[template_callback]
        fn text(shows_name: bool, name: String, points: u32) -> String {
            match (shows_name, points as u16) {
                (true, 0) => head_start::title_for(&name),
                (true, points) => {
                    join::with_dots([head_start::title_for(&name), points.to_string()])
                }
                (false, 0) => head_start::give(),
                (false, points) => head_start::spoken(points),
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for HeadStartButton {}
    impl WidgetImpl for HeadStartButton {}
    impl ButtonImpl for HeadStartButton {}
}

glib::wrapper! {
    pub(crate) struct HeadStartButton(ObjectSubclass<imp::HeadStartButton>)
        @extends gtk::Button, gtk::Widget,
        @implements gtk::Actionable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl HeadStartButton {
    pub(crate) fn new(player_name: &str, points: u16) -> Self {
        glib::Object::builder()
            .property("player-name", player_name)
            .property("points", u32::from(points))
            .build()
    }
}
