//! The functions that bindings in any Blueprint file may call.

pub(super) struct Logic;

#[gtk::template_callbacks(functions)]
impl Logic {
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
    fn digits(number: u32) -> String {
        number.to_string()
    }

    /// Hides a widget that keeps its place.
    #[template_callback]
    fn opacity(shown: bool) -> u32 {
        shown.into()
    }
}
