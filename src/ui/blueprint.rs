//! Loads the Blueprint files that are no templates, and has the functions that any binding may call.

use adw::prelude::*;

use super::zoom;
use crate::{
    model::{game::GameSnapshot, items::SharedRules},
    words::{join, rule_sets, status},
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
