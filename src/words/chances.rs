//! Chances to win, for people who have never heard of probability.

use super::numbers;
use crate::i18n::gettext_f;

/// "57%", "about 57%" or "under 1%". Only what is certain is 0% or 100%.
pub(crate) fn in_sentence(share: f64, is_exact: bool) -> String {
    let percent = numbers::fine_percent(share.clamp(0.01, 0.99), 0);
    let values = [("percent", &percent as _)];
    match share {
        0.0 | 1.0 => numbers::fine_percent(share, 0),
        // Translators: a chance, as in "This move wins under 1% of the time".
        ..0.01 => gettext_f("under {percent}", &values),
        // Translators: a chance, as in "This move wins over 99% of the time".
        0.99.. => gettext_f("over {percent}", &values),
        _ if is_exact => percent,
        // Translators: a chance, as in "This move wins about 57% of the time".
        _ => gettext_f("about {percent}", &values),
    }
}

/// Two chances in words, unless they would sound the same.
pub fn told_apart(one: f64, other: f64, is_exact: bool) -> Option<[String; 2]> {
    let differ = numbers::chance(one, 0) != numbers::chance(other, 0);
    differ.then(|| [one, other].map(|share| in_sentence(share, is_exact)))
}

/// "Chance to win: 57%"; empty if `chance` is.
pub fn labeled(chance: &str) -> String {
    if chance.is_empty() {
        String::new()
    } else {
        gettext_f("Chance to win: {chance}", &[("chance", &chance)])
    }
}

/// "57% → 4%".
pub fn change(before: f64, after: f64) -> String {
    let [before, after] = [before, after].map(|share| numbers::chance(share, 0));
    // Translators: a chance to win that fell, as in "57% → 4%". Right to left, turn the arrow.
    gettext_f("{before} → {after}", &[("before", &before), ("after", &after)])
}

#[test]
fn an_estimate_says_so_and_only_what_is_certain_is_0_or_100_percent() {
    let shares = [0.0, 1e-12, 0.5651, 1.0 - 1e-12, 1.0];
    assert_eq!(
        shares.map(|share| in_sentence(share, false)),
        ["0%", "under 1%", "about 57%", "over 99%", "100%"]
    );
    assert_eq!(in_sentence(0.5651, true), "57%");
    assert_eq!(told_apart(0.481, 0.484, true), None);
}
