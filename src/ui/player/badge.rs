//! A disc in a player's color, which also shows who is to move and who has won.

use std::{cell::RefCell, marker::PhantomData};

use adw::{prelude::*, subclass::prelude::*};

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

    template_subclass!(Badge: adw::Bin, callbacks);

    #[gtk::template_callbacks(functions)]
    impl Badge {
        #[template_callback]
        fn classes(place: u32) -> String {
            format!("badge {}", style::seat_class(place as usize))
        }

        #[template_callback]
        fn icon(active: bool, winner: bool, computer: bool) -> &'static str {
            match (active, winner) {
                (_, true) => "fivefold-trophy-symbolic",
                (true, _) => "fivefold-turn-symbolic",
                _ => style::player_icon(computer),
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Badge {}
    impl WidgetImpl for Badge {}
    impl BinImpl for Badge {}
}

widget_wrapper!(Badge: adw::Bin);
