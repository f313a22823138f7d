//! The language that a guest's browser asks for.

use std::sync::OnceLock;

use tr::{MoTranslator, Translator};

use crate::{
    embedded::CATALOGUES,
    i18n::{self, Catalogue, English},
};

/// Browsers may name the script of Chinese, or nothing, where a locale names the region.
const CHINESE: [(&str, &str); 3] = [("zh_Hans", "zh_CN"), ("zh_Hant", "zh_TW"), ("zh", "zh_CN")];

/// `None` is the host's.
#[derive(Clone, Copy)]
pub(super) struct Language(Option<&'static (dyn Catalogue + Sync)>);

impl Language {
    /// The first in an `Accept-Language` header that there is a catalogue for.
    pub(super) fn wanted_by(header: &str) -> Self {
        let weighted = header.split(',').map(|item| {
            let (tag, weight) = item.split_once(';').unwrap_or((item, "q=1"));
            let weight = weight.trim().strip_prefix("q=").and_then(|number| number.parse().ok());
            (tag.trim(), weight.unwrap_or(0.0))
        });
        let mut wishes: Vec<(&str, f32)> = weighted.filter(|(_, weight)| *weight > 0.0).collect();
        wishes.sort_by(|one, other| other.1.total_cmp(&one.1));
        Self(wishes.into_iter().find_map(|(tag, _)| nearest_catalogue(tag)))
    }

    pub(super) fn say<Words>(self, words: impl FnOnce() -> Words) -> Words {
        match self.0 {
            Some(catalogue) => i18n::speaking(catalogue, words),
            None => words(),
        }
    }
}

/// `pt-PT` is tried as it is, and then as `pt`.
fn nearest_catalogue(tag: &str) -> Option<&'static (dyn Catalogue + Sync)> {
    let code = tag.replace('-', "_");
    let mut shorter = std::iter::successors(Some(&*code), |code| Some(code.rsplit_once('_')?.0));
    shorter.find_map(|code| {
        let mut neighbors = i18n::NEIGHBORS.into_iter().chain(CHINESE);
        let neighbor = neighbors.find(|(own, _)| own.eq_ignore_ascii_case(code));
        catalogue(neighbor.map_or(code, |(_, neighbor)| neighbor))
    })
}

/// Each is read when it is first asked for.
fn catalogue(code: &str) -> Option<&'static (dyn Catalogue + Sync)> {
    static READ: [OnceLock<Translations>; CATALOGUES.len()] = [const { OnceLock::new() }; _];
    if code.eq_ignore_ascii_case("en") {
        return Some(&English);
    }
    let index = CATALOGUES.iter().position(|(own, _)| own.eq_ignore_ascii_case(code))?;
    let read = || MoTranslator::from_vec_u8(CATALOGUES[index].1.to_vec());
    Some(READ[index].get_or_init(|| Translations(read().expect("the build has compiled it"))))
}

struct Translations(MoTranslator);

impl Catalogue for Translations {
    fn translate(&self, context: Option<&str>, english: &str) -> String {
        let Some(context) = context else { return self.0.translate(english, None).into_owned() };
        // `tr` files a compiled message under its context, and the context under the message.
        let found = self.0.translate(context, Some(english));
        if found == context { english.to_owned() } else { found.into_owned() }
    }

    fn translate_plural(&self, one: &str, many: &str, count: u32) -> String {
        self.0.ntranslate(count.into(), one, many, None).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{numbers, phones};

    /// `None` for the host's.
    fn tag(header: &str) -> Option<String> {
        let language = Language::wanted_by(header);
        language.0.map(|_| language.say(phones::of_the_page).swap_remove(0).1)
    }

    #[test]
    fn a_guest_gets_the_first_of_their_languages_that_there_is() {
        for (header, expected) in [
            ("de-AT,de;q=0.9,en;q=0.8", "de"),
            ("en-GB,de;q=0.9", "en"),
            ("cy, fr;q=0.1, SV ; q=0.7", "sv"),
            ("pt-br", "pt-BR"),
            ("nn-NO", "nb"),
            ("ko-KR", "ko"),
            ("zh-TW,zh;q=0.9", "zh-TW"),
            ("zh-Hant-HK", "zh-TW"),
            ("zh-HK", "zh-TW"),
            ("de;q=0,fi;q=NaN,;;,it;q=0.2", "it"),
        ] {
            assert_eq!(tag(header).as_deref(), Some(expected), "{header}");
        }
        assert_eq!(["zh-Hans-HK", "zh"].map(tag), [tag("zh-CN"), tag("zh-CN")]);
        assert_eq!(["", "*", "cy", "../de"].map(tag), [None, None, None, None]);
    }

    #[test]
    fn every_catalogue_can_be_read_with_its_own_plural_forms() {
        for (code, _) in CATALOGUES {
            assert_ne!(tag(code).unwrap(), "en");
        }
        let points = Language::wanted_by("ru").say(|| [21, 22, 25].map(numbers::points));
        assert_eq!(points, ["21 очко", "22 очка", "25 очков"]);
        assert_eq!(catalogue("ru").unwrap().translate(Some("no"), "Such"), "Such");
    }
}
