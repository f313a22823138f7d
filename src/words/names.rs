//! Players' names: text of any kind, made fit to show.

use unicode_segmentation::UnicodeSegmentation;

use crate::{
    i18n::{gettext, gettext_f},
    rules::Player,
};

const MOST_LETTERS: usize = 24;
/// Enough for the longest emoji; more is a tower of accents.
const MOST_CHARS_IN_A_LETTER: usize = 12;

/// The name of whoever sits at `index` and gave none.
pub(crate) fn default_for(index: usize) -> String {
    // Translators: the name of a player who has not typed one.
    gettext_f("Player {number}", &[("number", &(index + 1))])
}

/// The same, for a person or a computer.
pub(crate) fn default_of(player: &Player, index: usize) -> String {
    // Translators: the name of a computer player.
    if player.is_person() { default_for(index) } else { gettext("Computer") }
}

/// A person's name, or a computer's with its level.
pub(crate) fn with_level(player: &Player) -> String {
    super::facts([tidy(player.name())].into_iter().chain(player.level().map(super::levels::name)))
}

/// One line of limited length, without controls that would reorder the text around it.
pub(crate) fn tidy(typed: &str) -> String {
    let visible: String = typed
        .chars()
        .map(|sign| if sign.is_whitespace() { ' ' } else { sign })
        .filter(|sign| !sign.is_control())
        .filter(|sign| !matches!(sign, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'))
        .collect();
    let blank = |sign| matches!(sign, ' ' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let letters: Vec<_> = visible.trim_matches(blank).graphemes(true).collect();
    let shown = if letters.len() > MOST_LETTERS { MOST_LETTERS - 1 } else { letters.len() };
    let kept =
        letters[..shown].iter().flat_map(|letter| letter.chars().take(MOST_CHARS_IN_A_LETTER));
    kept.chain((shown < letters.len()).then_some('…')).collect()
}

/// Tidy names, none empty and no two alike. `default` names the seat that gave none.
pub(crate) fn distinct(typed: &[&str], default: impl Fn(usize) -> String) -> Vec<String> {
    let named = |(index, typed): (usize, &&str)| {
        Some(tidy(typed)).filter(|name| !name.is_empty()).unwrap_or_else(|| default(index))
    };
    let mut names: Vec<_> = typed.iter().enumerate().map(named).collect();
    for index in 0..names.len() {
        if names[..index].contains(&names[index]) {
            let free = (2..)
                .map(|number| numbered(&names[index], number))
                .find(|name| !names.contains(name));
            names[index] = free.unwrap_or_default();
        }
    }
    names
}

/// Short enough that [`tidy`] leaves the number alone.
fn numbered(name: &str, number: usize) -> String {
    let stem: String = name.graphemes(true).take(MOST_LETTERS - " (2)".len()).collect();
    format!("{stem} ({number})")
}

/// A name as it goes into a sentence, fenced off if either runs right to left.
pub(crate) fn in_sentence(name: &str) -> String {
    let mixed = name.chars().chain(default_for(0).chars()).any(runs_right_to_left);
    if mixed { format!("\u{2068}{name}\u{2069}") } else { name.to_owned() }
}

pub(crate) fn runs_right_to_left(sign: char) -> bool {
    matches!(sign, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_seat_gets_a_name_of_its_own() {
        assert_eq!(
            distinct(&["", " \t\u{200b}", "Ada", "Ada ", "Ada (2)", "Player 1"], default_for),
            ["Player 1", "Player 2", "Ada", "Ada (3)", "Ada (2)", "Player 1 (2)"]
        );
    }

    #[test]
    fn text_is_kept_as_typed() {
        for name in ["<b>&%s{name}", "ليلى", "👩‍👩‍👧‍👦🎲", "../a_b"] {
            assert_eq!(tidy(name), name);
        }
        assert_eq!(tidy("A\nB\0\u{202e}"), "A B");
    }

    #[test]
    fn long_names_are_shortened_and_still_told_apart() {
        let long = "W".repeat(300);
        let names = distinct(&[&long, &long], default_for);
        assert_eq!(names, ["W".repeat(23) + "…", "W".repeat(20) + " (2)"]);
        assert!(names.iter().all(|name| tidy(name) == *name));
        assert_eq!(tidy(&format!("a{}", "\u{301}".repeat(300))).chars().count(), 12);
    }
}
