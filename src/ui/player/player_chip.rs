//! A player's name and total, in the standings or the ranking. Brings up their window.

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
};

use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    i18n::ngettext_f,
    model::game::PlayerModel,
    ui::{a11y::speech, actions::Action, style},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/player_chip.ui")]
    #[properties(wrapper_type = super::PlayerChip)]
    pub(crate) struct PlayerChip {
        #[template_child]
        pub(super) badge: TemplateChild<gtk::Image>,
        #[property(get, construct_only)]
        player: RefCell<Option<PlayerModel>>,
        /// Whether the player's rank is shown.
        #[property(get, construct_only)]
        ranked: Cell<bool>,
        #[property(set = |this: &Self, name: &str| speech::set_label(&*this.obj(), name))]
        accessible_label: PhantomData<String>,
        #[property(set = |this: &Self, on| style::set_class(&*this.obj(), "highlighted", on))]
        highlighted: PhantomData<bool>,
    }

    template_subclass!(PlayerChip: gtk::Button, callbacks);

    #[gtk::template_callbacks(functions)]
    impl PlayerChip {
        #[template_callback]
        fn icon(active: bool, winner: bool, computer: bool) -> &'static str {
            match (active, winner) {
                (_, true) => "fivefold-trophy-symbolic",
                (true, _) => "fivefold-turn-symbolic",
                _ => style::player_icon(computer),
            }
        }

        #[template_callback]
        fn name(name: &str, total: u32, active: bool, rank: u32, ranked: bool) -> String {
            let values = [("name", &name as _), ("rank", &rank as _)];
            if ranked {
                ngettext_f(
                    "Place {rank}: {name}, {n} point",
                    "Place {rank}: {name}, {n} points",
                    total,
                    &values,
                )
            } else if active {
                ngettext_f(
                    "{name}, {n} point, playing now",
                    "{name}, {n} points, playing now",
                    total,
                    &values[..1],
                )
            } else {
                ngettext_f("{name}, {n} point", "{name}, {n} points", total, &values[..1])
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PlayerChip {}
    impl WidgetImpl for PlayerChip {}
    impl ButtonImpl for PlayerChip {}
}

widget_wrapper!(PlayerChip: gtk::Button; gtk::Actionable);

impl PlayerChip {
    pub(super) fn new(player: &PlayerModel, ranked: bool) -> Self {
        let chip: Self =
            glib::Object::builder().property("player", player).property("ranked", ranked).build();
        let index = player.seat().index();
        chip.imp().badge.add_css_class(&style::seat_class(index));
        chip.set_action_target(Some(index as u32));
        chip.set_action_name(Some(&Action::ShowPlayer.detailed_name()));
        chip
    }
}
