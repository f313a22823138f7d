//! The functions that bindings in any Blueprint file may call.

use crate::{
    model::game::GameSnapshot,
    words::{join, status},
};

pub(super) struct TemplateFunctions;

#[gtk::template_callbacks(functions)]
impl TemplateFunctions {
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
    fn choose(is_first: bool, first: String, second: String) -> String {
        if is_first { first } else { second }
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
