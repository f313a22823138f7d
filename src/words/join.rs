//! Several pieces of text as one, joined as the language does it.

use crate::i18n::gettext_f;

/// "Ada, Ben and Cy".
pub(crate) fn with_and(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    // Translators: the end of a list, as in "Ada, Ben and Cy".
    gettext_f("{others} and {last}", &[("others", &with_commas(items)), ("last", &last)])
}

/// "4, 4, 1".
pub fn with_commas(items: impl IntoIterator<Item = String>) -> String {
    let joined = items.into_iter().reduce(|others, next| {
        // Translators: joins the items of a list.
        gettext_f("{others}, {next}", &[("others", &others), ("next", &next)])
    });
    joined.unwrap_or_default()
}

/// Lines as they are spoken, with a pause after each. Empty ones are left out.
pub fn sentences(lines: impl IntoIterator<Item = String>) -> String {
    let joined = lines.into_iter().filter(|line| !line.is_empty()).reduce(|first, next| {
        if first.ends_with(['.', '!', '?', '。', '！', '？', '؟']) {
            return format!("{first} {next}");
        }
        // Translators: joins two sentences, the first of which has no full stop yet.
        gettext_f("{first}. {next}", &[("first", &first), ("next", &next)])
    });
    joined.unwrap_or_default()
}

/// "Classic Yahtzee · 25 Dec". Empty ones are left out.
pub fn with_dots(items: impl IntoIterator<Item = String>) -> String {
    let joined = items.into_iter().filter(|item| !item.is_empty()).reduce(|first, next| {
        // Translators: joins details. Right to left, a mark before the dot keeps them in order.
        gettext_f("{first} · {next}", &[("first", &first), ("next", &next)])
    });
    joined.unwrap_or_default()
}
