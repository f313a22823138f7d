//! Names as people type them: text of any kind, made fit to show.

use unicode_segmentation::UnicodeSegmentation;

pub(super) const MAX_LETTERS: usize = 24;
/// Enough for the longest emoji. More are accents piled up to cover other text.
const MAX_CHARS_PER_LETTER: usize = 12;

/// A player's name as it is shown.
pub fn sanitize(typed: &str) -> String {
    shorten(typed, MAX_LETTERS)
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

#[test]
fn text_is_kept_as_typed() {
    for name in ["<b>&%s{name}", "ليلى", "👩‍👩‍👧‍👦🎲", "../a_b"] {
        assert_eq!(sanitize(name), name);
    }
    assert_eq!(sanitize("A\nB\0\u{202e}"), "A B");
    assert_eq!(sanitize(&format!("a{}", "\u{301}".repeat(300))).chars().count(), 12);
}
