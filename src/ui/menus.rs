//! The menus of `menus.blp`, for buttons.

use adw::prelude::*;
use gtk::gio;

use super::blueprint::Blueprint;
use crate::{
    rules::{Level, RuleSet},
    words::players,
};

/// The menu is built when it is first opened, so that the window does not wait for it.
pub(super) fn attach_menu(button: &gtk::MenuButton, id: &'static str) {
    button.set_create_popup_func(move |button| {
        if button.menu_model().is_none() {
            button.set_menu_model(Some(&Blueprint::load("menus").get::<gio::MenuModel>(id)));
        }
    });
}

/// The menu `id`, with the computers' levels in its part `levels`, under their names for the
/// `rules` of the moment. Choosing one activates `action`.
pub(super) fn attach_level_menu(
    button: &gtk::MenuButton,
    [id, levels]: [&'static str; 2],
    action: &'static str,
    rules: impl Fn() -> Option<RuleSet> + 'static,
) {
    button.set_create_popup_func(move |button| {
        let Some(rules) = rules() else { return };
        let parts = Blueprint::load("menus");
        for level in Level::ALL {
            let action = format!("{action}::{}", level.id());
            parts
                .get::<gio::Menu>(levels)
                .append(Some(&players::level_name(&rules, *level)), Some(&action));
        }
        button.set_menu_model(Some(&parts.get::<gio::MenuModel>(id)));
    });
}

/// The menu that adds a computer. It does not keep `owner` alive.
pub(super) fn attach_computer_menu<Owner: IsA<gtk::Widget>>(
    button: &gtk::MenuButton,
    owner: &Owner,
    rules: fn(&Owner) -> Option<RuleSet>,
    add: fn(&Owner, Level),
) {
    let weak_owner = owner.downgrade();
    let rules = move || rules(&weak_owner.upgrade()?);
    attach_level_menu(button, ["levels_menu"; 2], "players.add-computer", rules);
    let action = gio::SimpleAction::new("add-computer", Some(glib::VariantTy::STRING));
    let weak_owner = owner.downgrade();
    action.connect_activate(move |_, level| {
        let level = level.and_then(glib::Variant::str).and_then(Level::find);
        if let (Some(owner), Some(level)) = (weak_owner.upgrade(), level) {
            add(&owner, level);
        }
    });
    let group = gio::SimpleActionGroup::new();
    group.add_action(&action);
    owner.insert_action_group("players", Some(&group));
}
