//! Text as people type it: made fit to show, and matched with what they mean.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::i18n;

pub(super) const MAX_NAME_LETTERS: usize = 24;
/// Enough for the longest emoji. More are accents piled up to cover other text.
const MAX_CHARS_PER_LETTER: usize = 12;

/// A player's name as it is shown.
pub fn sanitize_name(typed: &str) -> String {
    shorten(typed, MAX_NAME_LETTERS)
}

/// One line of limited length, without controls that would reorder the text around it.
pub(super) fn shorten(typed: &str, max_letters: usize) -> String {
    let visible: String = typed
        .chars()
        .map(|character| if character.is_whitespace() { ' ' } else { character })
        .filter(|character| !character.is_control() && !is_bidi_control(*character))
        .collect();
    let letters: Vec<_> = visible.trim_matches(is_blank).graphemes(true).collect();
    let too_long = letters.len() > max_letters;
    let shown = if too_long { &letters[..max_letters - 1] } else { &letters[..] };
    let characters = shown.iter().flat_map(|letter| letter.chars().take(MAX_CHARS_PER_LETTER));
    characters.chain(too_long.then_some('…')).collect()
}

fn is_bidi_control(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A space, of normal or of no width.
fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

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
        .or_else(|| i18n::speaking(&i18n::English, || by(&name)))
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

#[test]
fn text_is_kept_as_typed() {
    for name in ["<b>&%s{name}", "ليلى", "👩‍👩‍👧‍👦🎲", "../a_b"] {
        assert_eq!(sanitize_name(name), name);
    }
    assert_eq!(sanitize_name("A\nB\0\u{202e}"), "A B");
    assert_eq!(sanitize_name(&format!("a{}", "\u{301}".repeat(300))).chars().count(), 12);
}
