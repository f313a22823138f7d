//! A disc with a player's color and face.

use std::{cell::RefCell, marker::PhantomData};

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    rules::Player,
    ui::{blueprint::TemplateFunctions, style},
    words::players,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/widgets/badge.ui")]
    #[properties(wrapper_type = super::Badge)]
    pub(crate) struct Badge {
        #[property(set = |this: &Self, color| style::set_color(&*this.obj(), color))]
        color: PhantomData<u32>,
        /// A face or an initial.
        #[property(get, set)]
        emblem: RefCell<String>,
        /// Shown in place of the emblem, unless it is empty.
        #[property(get, set)]
        icon_name: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Badge {
        const NAME: &str = "FivefoldBadge";
        type Type = super::Badge;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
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

impl Badge {
    pub(crate) fn show_player(&self, player: &Player, name: &str, color: u32) {
        self.set_color(color);
        self.set_emblem(players::emblem(name, player.look.face));
        self.set_icon_name(if player.is_person() { "" } else { "fivefold-computer-symbolic" });
    }
}
