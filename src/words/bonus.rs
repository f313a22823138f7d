//! The bonuses of a sheet, in words.

use std::cmp::Ordering;

use super::{boxes::all_alike, join};
use crate::{
    i18n::{gettext, gettext_f, ngettext_f, pgettext},
    rules::{Joker, RuleSet, Rules, Sheet},
};

/// The row under the upper boxes.
#[derive(Debug, PartialEq)]
pub struct Progress {
    pub(crate) figure: String,
    /// Empty in a rule set without a bonus, and until an upper box is filled.
    pub(crate) remark: String,
    /// For the pad, which has room for one figure.
    pub(crate) in_short: String,
    pub(crate) fraction: f32,
    pub(crate) spoken: String,
}

pub(crate) fn subtotal_title() -> String {
    // Translators: the sum of the upper boxes, such as Aces to Sixes.
    pgettext("sheet", "Subtotal")
}

pub(crate) fn subtotal_spoken(points: u16) -> String {
    gettext_f("Subtotal: {points}", &[("points", &points)])
}

/// Of the row under the upper boxes.
pub(crate) fn title(rules: &Rules) -> String {
    if rules.has_upper_bonus() { pgettext("sheet", "Bonus") } else { subtotal_title() }
}

pub(crate) fn progress(sheet: &Sheet) -> Progress {
    let subtotal = sheet.upper_subtotal();
    let earned = sheet.upper_bonus();
    let tiers = sheet.rules().bonus_tiers();
    let Some(goal) = tiers.iter().find(|tier| tier.subtotal > subtotal).or(tiers.last()) else {
        return Progress {
            figure: subtotal.to_string(),
            remark: String::new(),
            in_short: subtotal.to_string(),
            fraction: 0.0,
            spoken: subtotal_spoken(subtotal),
        };
    };
    let toward = [("points", &subtotal as _), ("goal", &goal.subtotal as _)];
    // Translators: progress toward the bonus, as in "38/63".
    let ratio = gettext_f("{points}/{goal}", &toward);
    let so_far = gettext_f("Upper boxes: {points} of {goal}", &toward);
    let mut upper_boxes = sheet.rules().categories().filter(|category| category.is_upper());
    let (figure, remark, in_short, more) = if earned > 0 {
        let more = gettext_f("Bonus: {points}", &[("points", &earned)]);
        (format!("+{earned}"), ratio, earned.to_string(), more)
    } else if sheet.best_upper_subtotal() < goal.subtotal {
        let missed = pgettext("bonus", "Missed");
        (ratio, missed.clone(), missed, gettext("The bonus is out of reach"))
    } else if upper_boxes.all(|category| sheet.written(category).is_none()) {
        (ratio.clone(), String::new(), ratio, String::new())
    } else {
        let (short, long) = pace(sheet.upper_pace());
        (ratio.clone(), short, ratio, long)
    };
    let fraction = (f32::from(subtotal) / f32::from(goal.subtotal)).min(1.0);
    Progress { figure, remark, in_short, fraction, spoken: join::sentences([so_far, more]) }
}

/// In short, and in full.
fn pace(lead: i16) -> (String, String) {
    let gap = u32::from(lead.unsigned_abs());
    match lead.cmp(&0) {
        Ordering::Equal => (pgettext("bonus", "On pace"), gettext("On pace for the bonus")),
        Ordering::Greater => (
            // Translators: points ahead of what the bonus needs. Very little room.
            ngettext_f("{n} ahead", "{n} ahead", gap, &[]),
            ngettext_f(
                "{n} point ahead of the pace for the bonus",
                "{n} points ahead of the pace for the bonus",
                gap,
                &[],
            ),
        ),
        Ordering::Less => (
            // Translators: points behind what the bonus needs. Very little room.
            ngettext_f("{n} behind", "{n} behind", gap, &[]),
            ngettext_f(
                "{n} point behind the pace for the bonus",
                "{n} points behind the pace for the bonus",
                gap,
                &[],
            ),
        ),
    }
}

/// Empty while there is none.
pub(crate) fn yahtzee_bonus(rules: &RuleSet, sheet: &Sheet) -> String {
    match sheet.yahtzee_bonus() {
        0 => String::new(),
        points => yahtzee_bonus_spoken(rules, points),
    }
}

pub(crate) fn yahtzee_bonus_spoken(rules: &RuleSet, points: u16) -> String {
    // Translators: {box} is "Yahtzee" or its like.
    gettext_f("{box} bonus: {points}", &[("box", &all_alike(rules)), ("points", &points)])
}

/// A rule set's bonuses and joker, a paragraph each.
pub fn explain(rules: &RuleSet) -> Vec<String> {
    let tiers = rules.bonus_tiers().iter().map(|tier| {
        let values = [("goal", &tier.subtotal as _), ("points", &tier.points as _)];
        gettext_f("If the upper boxes add up to {goal} or more, the bonus is {points}.", &values)
    });
    let name = all_alike(rules);
    let bonus = rules.yahtzee_bonus();
    let bonus = (bonus > 0).then(|| {
        // Translators: here and in the next three, {box} is "Yahtzee" or its like.
        gettext_f("Once the {box} box holds points, five alike earn a bonus of {points}. They still fill a box.", &[("box", &name), ("points", &bonus)])
    });
    let about_box = [("box", &name as _)];
    let counts_as = || {
        gettext_f(
            "Once the {box} box and the upper box of their face are both filled, five alike are a joker: they count as a full house and as either straight.",
            &about_box,
        )
    };
    let joker = match rules.joker() {
        Joker::None => Vec::new(),
        Joker::Free | Joker::Forced if rules.in_order() => vec![counts_as()],
        Joker::Free => vec![counts_as(), gettext("Five alike may go in any open box.")],
        Joker::Forced => vec![
            counts_as(),
            gettext_f(
                "Once the {box} box is filled, five alike must go in their own upper box. If that is filled, they go in any lower box, and failing that, as a 0 in an upper box.",
                &about_box,
            ),
        ],
        Joker::Maximum if rules.in_order() => vec![gettext_f(
            "Once the {box} box holds points, five alike are a joker: they score the most that the next box can.",
            &about_box,
        )],
        Joker::Maximum => vec![gettext_f(
            "Once the {box} box holds points, five alike are a joker: in any open box they score the most that it can.",
            &about_box,
        )],
    };
    tiers.chain(bonus).chain(joker).collect()
}

#[test]
fn a_joker_is_given_no_choice_of_box_where_the_boxes_go_in_order() {
    let explained = |joker: &str, in_order: bool| {
        let file = serde_json::json!({"name": "Ours", "base": "official", "joker": joker, "in_order": in_order});
        explain(&RuleSet::from_value(&file).unwrap()).join(" ")
    };
    for (joker, choice) in
        [("free", "any open box"), ("forced", "any lower box"), ("maximum", "any open box")]
    {
        assert!(explained(joker, false).contains(choice));
        let in_order = explained(joker, true);
        assert!(in_order.contains("are a joker") && !in_order.contains(choice), "{in_order}");
    }
}
