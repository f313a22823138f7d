//! A player in the host's list: who has a phone, and the buttons that take it or them away.

use adw::prelude::*;

use crate::{
    i18n::gettext_f,
    model::phones::GuestItem,
    ui::{
        a11y::speech,
        blueprint::Blueprint,
        input::{actions::Action, stray_input},
        widgets::{Badge, HeadStartButton},
    },
    words::players,
};

pub(crate) fn guest_row(guest: &GuestItem, head_start: Option<&HeadStartButton>) -> adw::ActionRow {
    let parts = Blueprint::load("phones/guest_row");
    parts.get::<adw::Bin>("head_start").set_child(head_start);
    let player = &guest.player;
    let badge: Badge = parts.get("badge");
    badge.show_player(player, player.name(), u32::from(player.look.color.unwrap_or_default()));
    let named = [("name", &players::in_sentence(player.name().to_owned()) as _)];
    let button = |id, action: Action, is_offered, meaning: &str| {
        let button: gtk::Button = parts.get(id);
        button.set_visible(is_offered);
        button.set_action_target(Some(player.name()));
        button.set_action_name(Some(&action.detailed_name()));
        button.set_tooltip_text(Some(meaning));
        // Another player's button is about to take its place.
        button.connect_clicked(|_| stray_input::block_second_click());
        button
    };
    let meaning = gettext_f("Let another phone play as {name}", &named);
    speech::set_description(&button("free", Action::FreeSeat, guest.can_free, &meaning), &meaning);
    let meaning = gettext_f("Remove {name}", &named);
    speech::set_label(&button("remove", Action::RemoveGuest, guest.can_remove, &meaning), &meaning);
    parts.action_row(player.name(), &guest.note())
}
