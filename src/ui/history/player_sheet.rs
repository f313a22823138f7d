//! One player's sheet in a finished game, under their name.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{model::game::PlayerModel, ui::player::SheetView};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/player_sheet.ui")]
    #[properties(wrapper_type = super::PlayerSheet)]
    pub(crate) struct PlayerSheet {
        #[property(get, construct_only)]
        player: RefCell<Option<PlayerModel>>,
    }

    template_subclass!(PlayerSheet: adw::PreferencesGroup, uses [SheetView]);

    #[glib::derived_properties]
    impl ObjectImpl for PlayerSheet {}
    impl WidgetImpl for PlayerSheet {}
    impl PreferencesGroupImpl for PlayerSheet {}
}

widget_wrapper!(PlayerSheet: adw::PreferencesGroup);

impl PlayerSheet {
    pub(super) fn new(player: &PlayerModel) -> Self {
        glib::Object::builder().property("player", player).build()
    }
}
