//! Translated wording that needs no toolkit.

pub(crate) mod boxes;
pub(crate) mod names;
pub(crate) mod usage;

use crate::i18n::gettext_f;

/// "Ada, Ben and Cy".
pub(crate) fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    // Translators: the end of a list, as in "Ada, Ben and Cy".
    gettext_f("{others} and {last}", &[("others", &series(items)), ("last", &last)])
}

/// "4, 4, 1".
pub(crate) fn series(items: impl IntoIterator<Item = String>) -> String {
    let joined = items.into_iter().reduce(|others, next| {
        // Translators: joins the items of a list.
        gettext_f("{others}, {next}", &[("others", &others), ("next", &next)])
    });
    joined.unwrap_or_default()
}
