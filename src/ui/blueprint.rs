//! Loads the Blueprint files that are no templates, and has the functions that any binding may call.

use adw::prelude::*;
use gtk::gio;

use super::zoom;
use crate::{
    model::{game::GameSnapshot, items::SharedRules},
    rules::{Level, RuleSet},
    words::{join, players, rule_sets, status},
};

/// The same in the development profile.
pub(super) const BASE_PATH: &str = "/io/github/fivefold/Fivefold";

/// A new copy of the objects in a Blueprint file.
pub(super) struct Blueprint(gtk::Builder);

impl Blueprint {
    /// `file` is a path in `data/ui`, such as `dialogs/about`.
    pub(super) fn load(file: &str) -> Self {
        Self(gtk::Builder::from_resource(&format!("{BASE_PATH}/ui/{file}.ui")))
    }

    pub(super) fn get<Object: IsA<glib::Object>>(&self, id: &str) -> Object {
        self.0.object(id).expect("the Blueprint file has this object")
    }

    pub(super) fn set_label(&self, id: &str, text: &str) {
        self.get::<gtk::Label>(id).set_label(text);
    }

    /// The object `row`, with these texts.
    pub(super) fn action_row(&self, title: &str, subtitle: &str) -> adw::ActionRow {
        let row: adw::ActionRow = self.get("row");
        row.set_title(title);
        row.set_subtitle(subtitle);
        row
    }
}

/// A menu of `menus.blp`. It is built when it is first opened, so that the window does not wait for it.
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
    attach_level_menu(button, ["add_computer_menu"; 2], "players.add-computer", rules);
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

pub(super) struct TemplateFunctions;

#[gtk::template_callbacks(functions)]
impl TemplateFunctions {
    /// A length in a window that has these style classes.
    #[template_callback]
    fn zoomed(pixels: i32, classes: Vec<String>) -> i32 {
        pixels * zoom::percent_in(&classes) / 100
    }

    #[template_callback]
    fn both(one: bool, other: bool) -> bool {
        one && other
    }

    #[template_callback]
    fn either(one: bool, other: bool) -> bool {
        one || other
    }

    #[template_callback]
    fn not(value: bool) -> bool {
        !value
    }

    #[template_callback]
    fn has_text(text: &str) -> bool {
        !text.is_empty()
    }

    #[template_callback]
    fn number_text(number: u32) -> String {
        number.to_string()
    }

    #[template_callback]
    fn join_sentences(first: String, second: String) -> String {
        join::sentences([first, second])
    }

    #[template_callback]
    fn join_details(first: String, second: String) -> String {
        join::with_dots([first, second])
    }

    #[template_callback]
    fn choose(is_first: bool, first: String, second: String) -> String {
        if is_first { first } else { second }
    }

    #[template_callback]
    fn rules_title(rules: SharedRules) -> String {
        rule_sets::title(&rules.0)
    }

    /// Who has won.
    #[template_callback]
    fn outcome(table: GameSnapshot) -> String {
        status::outcome(&table.0.game)
    }

    /// For the properties that libadwaita always reads as markup.
    #[template_callback]
    fn escape_markup(text: &str) -> String {
        glib::markup_escape_text(text).into()
    }

    /// Hides a widget that keeps its place.
    #[template_callback]
    fn opacity(shown: bool) -> u32 {
        shown.into()
    }
}
