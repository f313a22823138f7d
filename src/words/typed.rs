//! Finds what somebody means by a name that they have typed.

use unicode_normalization::UnicodeNormalization;

use crate::i18n;

/// The choice whose `id` was typed, or else whose `name` was, as it is shown or in English. Letter
/// case, spaces and punctuation make no difference.
pub fn find<Choice: Copy>(
    typed: &str,
    choices: impl IntoIterator<Item = Choice>,
    id: impl Fn(Choice) -> &'static str,
    name: impl Fn(Choice) -> String,
) -> Option<Choice> {
    let choices: Vec<_> = choices.into_iter().collect();
    let by = |word: &dyn Fn(Choice) -> String| {
        choices.iter().copied().find(|choice| is_same(&word(*choice), typed))
    };
    by(&|choice| id(choice).to_owned())
        .or_else(|| by(&name))
        .or_else(|| i18n::in_english(|| by(&name)))
}

pub fn is_same(one: &str, other: &str) -> bool {
    let letters = |text: &str| text.nfkc().filter(|c| c.is_alphanumeric()).collect::<String>();
    unicase::eq(&letters(one), &letters(other))
}

/// With wide, Arabic and Persian digits as 0 to 9, and wide or Arabic commas as plain ones.
pub fn with_plain_digits(text: &str) -> String {
    let plain = |character: char| match character {
        '٠'..='٩' | '۰'..='۹' => char::from(b'0' + (u32::from(character) % 16) as u8),
        '،' | '、' => ',',
        _ => character,
    };
    text.nfkc().map(plain).collect()
}
