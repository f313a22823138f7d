//! A disc in a player's color, which also shows who is to move and who has won.

use std::{cell::RefCell, marker::PhantomData};

use adw::{prelude::*, subclass::prelude::*};
use glib::subclass::InitializingObject;

use crate::{model::game::PlayerModel, ui::style};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/badge.ui")]
    #[properties(wrapper_type = super::Badge)]
    pub(crate) struct Badge {
        #[property(get, set)]
        player: RefCell<Option<PlayerModel>>,
        #[property(set = |this: &Self, classes: &str| style::set_classes(&*this.obj(), classes))]
        classes: PhantomData<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Badge {
        const NAME: &str = "FivefoldBadge";
        type Type = super::Badge;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
        }

        fn instance_init(object: &InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks(functions)]
    impl Badge {
        #[template_callback]
        fn classes(place: u32) -> String {
            format!("badge {}", style::seat_class(place as usize))
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Badge {}
    impl WidgetImpl for Badge {}
    impl BinImpl for Badge {}
}

glib::wrapper! {
    pub(crate) struct Badge(ObjectSubclass<imp::Badge>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
