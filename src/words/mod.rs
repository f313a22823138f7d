//! Translated wording that needs no toolkit.

pub(crate) mod advice;
pub(crate) mod bonus;
pub(crate) mod boxes;
pub(crate) mod levels;
pub(crate) mod names;
pub(crate) mod narration;
pub(crate) mod numbers;
pub(crate) mod refusals;
pub(crate) mod rule_sets;
pub(crate) mod turn;
pub(crate) mod usage;
pub(crate) mod verdict;

use crate::i18n::{gettext_f, ngettext_f};

pub(crate) fn points(count: u16) -> String {
    ngettext_f("{n} point", "{n} points", count.into(), &[])
}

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

/// Lines as they are spoken, with a pause after each. Empty ones are left out.
pub(crate) fn sentences(lines: impl IntoIterator<Item = String>) -> String {
    let joined = lines.into_iter().filter(|line| !line.is_empty()).reduce(|first, next| {
        if first.ends_with(['.', '!', '?', '。', '！', '？', '؟']) {
            return format!("{first} {next}");
        }
        // Translators: joins two sentences, the first of which has no full stop yet.
        gettext_f("{first}. {next}", &[("first", &first), ("next", &next)])
    });
    joined.unwrap_or_default()
}

/// "Official · 25 Dec". Empty ones are left out.
pub(crate) fn facts(facts: impl IntoIterator<Item = String>) -> String {
    facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
}
