//! Numbers as the locale writes them.

use crate::i18n;

pub fn decimal(value: f64, places: usize) -> String {
    let (point, thousands) = i18n::separators();
    localize(value, places, &point, &thousands)
}

pub fn whole(value: impl Into<f64>) -> String {
    decimal(value.into(), 0)
}

/// With a plus or a minus, unless it rounds to nothing.
pub fn signed(value: f64, places: usize) -> String {
    let plus = if rounds_to_zero(value, places) || value < 0.0 { "" } else { "+" };
    format!("{plus}{}", decimal(value, places))
}

/// `share` is from 0 to 1. What is possible is never called 0%, nor what is uncertain 100%.
pub fn percent(share: f64) -> String {
    let is_uncertain = (1e-9..1.0 - 1e-6).contains(&share);
    fine_percent(if is_uncertain { share.clamp(0.01, 0.99) } else { share }, 0)
}

/// A chance to win, where room is short. Only what is certain is 0% or 100%.
pub fn chance(share: f64, places: usize) -> String {
    let step = 0.01 / 10_f64.powi(places as i32);
    if share > 0.0 && share < step {
        // Translators: less than a percentage, as in "<1%".
        i18n::gettext_f("<{percent}", &[("percent", &fine_percent(step, places))])
    } else if share < 1.0 && share > 1.0 - step {
        // Translators: more than a percentage, as in ">99%".
        i18n::gettext_f(">{percent}", &[("percent", &fine_percent(1.0 - step, places))])
    } else {
        fine_percent(share, places)
    }
}

pub(crate) fn fine_percent(share: f64, places: usize) -> String {
    // Translators: a percentage.
    i18n::gettext_f("{number}%", &[("number", &decimal(share * 100.0, places))])
}

/// "25 points".
pub fn points(count: u16) -> String {
    i18n::ngettext_f("{n} point", "{n} points", count.into(), &[])
}

fn rounds_to_zero(value: f64, places: usize) -> bool {
    format!("{:.places$}", value.abs()).trim_matches(['0', '.']).is_empty()
}

fn localize(value: f64, places: usize, point: &str, thousands: &str) -> String {
    let digits = format!("{:.places$}", value.abs());
    let (whole, fraction) = digits
        .split_once('.')
        .map_or((&*digits, String::new()), |(whole, rest)| (whole, format!("{point}{rest}")));
    let groups: Vec<_> = whole.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    let minus = if value < 0.0 && !rounds_to_zero(value, places) { "−" } else { "" };
    format!("{minus}{}{fraction}", groups.join(thousands))
}

#[test]
fn numbers_take_the_locale_s_separators() {
    assert_eq!(localize(-12345.678, 1, ",", "."), "−12.345,7");
    assert_eq!([localize(-0.04, 1, ".", ""), localize(999.6, 0, ".", ",")], ["0.0", "1,000"]);
}

#[test]
fn only_what_is_certain_is_0_or_100_percent() {
    assert_eq!([0.0, 0.001, 0.999, 1.0].map(percent), ["0%", "1%", "99%", "100%"]);
    let chances = [0.0, 1e-12, 0.565_1, 1.0 - 1e-12, 1.0].map(|share| chance(share, 0));
    assert_eq!(chances, ["0%", "<1%", "57%", ">99%", "100%"]);
}
