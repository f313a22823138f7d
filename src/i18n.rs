//! gettext with named placeholders. A bad translation gives the English sentence.

use std::{cell::Cell, env, ffi::CStr, fmt::Display, io, panic};

use crate::{config::PACKAGE, embedded};

pub(crate) type Values<'a> = &'a [(&'a str, &'a dyn Display)];

/// Locales without a catalogue, each with one that its people read.
pub const NEIGHBORS: [(&str, &str); 11] = [
    ("nn", "nb"),
    ("no", "nb"),
    ("fo", "da"),
    ("fy", "nl"),
    ("li", "nl"),
    ("gsw", "de"),
    ("lb", "de"),
    ("nds", "de"),
    ("zh_SG", "zh_CN"),
    ("zh_HK", "zh_TW"),
    ("zh_MO", "zh_TW"),
];

/// A language other than the user's, for [`speaking`].
pub trait Catalogue {
    fn translate(&self, context: Option<&str>, english: &str) -> String;
    fn translate_plural(&self, one: &str, many: &str, count: u32) -> String;
}

pub struct English;

impl Catalogue for English {
    fn translate(&self, _: Option<&str>, english: &str) -> String {
        english.to_owned()
    }

    fn translate_plural(&self, one: &str, many: &str, count: u32) -> String {
        if count == 1 { one } else { many }.to_owned()
    }
}

thread_local! {
    static OTHER_LANGUAGE: Cell<Option<&'static dyn Catalogue>> = const { Cell::new(None) };
}

/// Adopts the user's locale. Must run before any other thread starts.
pub fn init() {
    // SAFETY: both programs call this first, while they have one thread.
    #[allow(unsafe_code)]
    unsafe {
        if let Some(languages) = wanted_languages().as_deref().and_then(with_neighbors) {
            env::set_var("LANGUAGE", languages);
        }
        gettextrs::setlocale(gettextrs::LocaleCategory::LcAll, "");
    }
    if let Err(error) = bind_catalogues() {
        log::warn!("cannot use the translations: {error}");
    }
}

/// As gettext reads them: a list with colons.
fn wanted_languages() -> Option<String> {
    let values = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].map(env::var);
    values.into_iter().flatten().find(|value| !value.is_empty())
}

/// The list with the nearest catalogue of each language at its end, after all of the user's own
/// wishes. `None` if there is nothing to add.
fn with_neighbors(languages: &str) -> Option<String> {
    let is_wanted = |code: &str| {
        let mut rests = languages.split(':').filter_map(|language| language.strip_prefix(code));
        rests.any(|rest| rest.is_empty() || rest.starts_with(['_', '.', '@']))
    };
    let neighbors = NEIGHBORS.iter().filter(|(code, _)| is_wanted(code));
    let added: Vec<_> = neighbors.map(|(_, catalogue)| *catalogue).collect();
    if added.is_empty() {
        return None;
    }
    Some(format!("{languages}:{}", added.join(":")))
}

fn bind_catalogues() -> io::Result<()> {
    if let Some(folder) = embedded::locale_folder() {
        gettextrs::bindtextdomain(PACKAGE, folder)?;
    }
    gettextrs::bind_textdomain_codeset(PACKAGE, "UTF-8")?;
    gettextrs::textdomain(PACKAGE)?;
    Ok(())
}

/// The locale's decimal point and its separator of thousands.
pub(crate) fn separators() -> (String, String) {
    // SAFETY: the answer is a C string that lasts until the locale changes, which it does only in `init`.
    #[allow(unsafe_code)]
    let ask =
        |item| unsafe { CStr::from_ptr(libc::nl_langinfo(item)) }.to_string_lossy().into_owned();
    (ask(libc::RADIXCHAR), ask(libc::THOUSEP))
}

pub fn gettext(english: &str) -> String {
    match OTHER_LANGUAGE.get() {
        Some(catalogue) => catalogue.translate(None, english),
        None => look_up(english, || gettextrs::gettext(english)),
    }
}

pub fn pgettext(context: &str, english: &str) -> String {
    match OTHER_LANGUAGE.get() {
        Some(catalogue) => catalogue.translate(Some(context), english),
        None => look_up(english, || gettextrs::pgettext(context, english)),
    }
}

pub fn gettext_f(english: &str, values: Values) -> String {
    fill_checked(&gettext(english), english, values)
}

/// `count` picks the plural form and fills `{n}`.
pub fn ngettext_f(one: &str, many: &str, count: u32, values: Values) -> String {
    let english = if count == 1 { one } else { many };
    let translated = match OTHER_LANGUAGE.get() {
        Some(catalogue) => catalogue.translate_plural(one, many, count),
        None => look_up(english, || gettextrs::ngettext(one, many, count)),
    };
    fill_checked(&translated, english, &[values, &[("n", &count)]].concat())
}

/// Runs `words` in another language. gettext itself has one for the whole process.
pub fn speaking<Words>(catalogue: &'static dyn Catalogue, words: impl FnOnce() -> Words) -> Words {
    let before = OTHER_LANGUAGE.replace(Some(catalogue));
    let said = words();
    OTHER_LANGUAGE.set(before);
    said
}

/// gettext-rs panics on a catalogue that is not UTF-8.
fn look_up(english: &str, translate: impl FnOnce() -> String + panic::UnwindSafe) -> String {
    panic::catch_unwind(translate).unwrap_or_else(|_| english.to_owned())
}

/// A plural form may leave out `{n}`, as "one die" does; every other placeholder of the English
/// text must be there.
fn fill_checked(translated: &str, english: &str, values: Values) -> String {
    let is_kept =
        |placeholder: String| translated.contains(&placeholder) || !english.contains(&placeholder);
    let complete = values.iter().all(|(name, _)| *name == "n" || is_kept(format!("{{{name}}}")));
    if complete && let Some(filled) = fill(translated, values) {
        return filled;
    }
    log::warn!("the translation of “{english}” has other placeholders");
    fill(english, values).unwrap_or_else(|| english.to_owned())
}

/// One pass, so that a value which looks like a placeholder stays as it is.
pub fn fill(template: &str, values: Values) -> Option<String> {
    let mut pieces = template.split('{');
    let mut filled = pieces.next()?.to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once('}')?;
        let (_, value) = values.iter().find(|(known, _)| *known == name)?;
        filled += &format!("{value}{rest}");
    }
    Some(filled)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_that_the_english_text_does_not_use_leaves_the_translation_in_place() {
        let values: Values = &[("name", &"Ada"), ("box", &"Fours")];
        assert_eq!(fill_checked("{name} ist dran", "{name}’s turn", values), "Ada ist dran");
        assert_eq!(fill_checked("Ist dran", "{name}’s turn", values), "Ada’s turn");
    }

    #[test]
    fn a_value_is_never_read_as_a_placeholder() {
        let values: Values = &[("name", &"{box}%s"), ("box", &"{name}")];
        assert_eq!(fill("{name} took {box}", values).unwrap(), "{box}%s took {name}");
    }

    #[test]
    fn a_language_without_a_catalogue_is_followed_by_its_neighbor() {
        assert_eq!(with_neighbors("nn_NO.UTF-8").unwrap(), "nn_NO.UTF-8:nb");
        assert_eq!(with_neighbors("zh_SG:fr").unwrap(), "zh_SG:fr:zh_CN");
        assert_eq!(with_neighbors("zh_HK.UTF-8").unwrap(), "zh_HK.UTF-8:zh_TW");
        for other in ["zh_TW", "lij_IT", "C", "nb_NO"] {
            assert_eq!(with_neighbors(other), None);
        }
    }

    #[test]
    fn a_bad_translation_gives_english() {
        let said = |translated| fill_checked(translated, "{name} wins", &[("name", &"Ada")]);
        assert_eq!(said("{name} gewinnt"), "Ada gewinnt");
        for bad in ["{Name} gewinnt", "{name gewinnt", "gewinnt", "{name} {", "{name} {}"] {
            assert_eq!(said(bad), "Ada wins", "{bad}");
        }
    }
}
