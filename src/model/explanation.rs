//! The figures behind a reason: how the outlooks of two moves differ, part by part.

use super::items::{DicePicture, FigureItem};
use crate::{
    i18n::{gettext, gettext_f, pgettext},
    rules::RuleSet,
    strategy::{Choice, HintAdvice, Outlook, Solver},
    words::{advice, hint, numbers, reasons, saved_rolls},
};

/// The parts that differ less are summed up in one line.
const MAX_PARTS: usize = 6;
const OTHER_MOVES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Explanation {
    pub(crate) best: String,
    pub(crate) dice: DicePicture,
    pub(crate) reason: String,
    /// The heading that names the move with which the best is compared.
    pub(crate) comparison: String,
    /// The largest gain first. Empty if there is no other move.
    pub(crate) differences: Vec<Difference>,
    /// The final score, and the chances of the bonus and of the win.
    pub(crate) sums: Vec<FigureItem>,
    /// Says which of the figures are estimates; empty if none is.
    pub(crate) caveat: String,
    /// Each with what it costs.
    pub(crate) other_moves: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Difference {
    pub(crate) item: FigureItem,
    /// From −1 to 1, as a part of the largest difference.
    pub(crate) bar: f64,
}

/// What the coach says of a move.
#[derive(Clone, Debug, PartialEq, glib::Boxed)]
#[boxed_type(name = "FivefoldRemark", nullable)]
pub(crate) struct Remark {
    /// Names the better move.
    pub(crate) headline: String,
    /// In one sentence.
    pub(crate) reason: String,
    pub(crate) explanation: Explanation,
}

impl Explanation {
    /// Against the player's `own` move, or else the most tempting one.
    pub(crate) fn new(rules: &RuleSet, hint: &HintAdvice, own: Option<Choice>) -> Self {
        let reason = hint.reason(own);
        let rival = advice::choice(rules, &hint.position, hint.moves[reason.rival].choice);
        let outlooks = [0, reason.rival].map(|index| &hint.consequences[index].outlook);
        Self {
            best: hint::best(rules, hint),
            dice: DicePicture::of_choice(&hint.position, hint.best.choice),
            reason: reasons::sentences(rules, hint, &reason),
            // Translators: a heading; {move} is "Keep 6, 6" or the like.
            comparison: gettext_f("Compared with “{move}”", &[("move", &rival)]),
            differences: differences(rules, outlooks),
            sums: sums(rules, hint, reason.rival),
            caveat: caveat(hint),
            other_moves: hint::other_moves(rules, hint, OTHER_MOVES),
        }
    }
}

fn caveat(hint: &HintAdvice) -> String {
    if hint.has_estimated_points() {
        saved_rolls::estimate_note()
    } else if Solver::has_exact_outlooks(&hint.position.sheet) {
        String::new()
    } else {
        gettext(
            "The final score is exact. How it is shared among the boxes and the bonus is an estimate.",
        )
    }
}

fn differences(rules: &RuleSet, [best, rival]: [&Outlook; 2]) -> Vec<Difference> {
    let gain = |part| best.of(part) - rival.of(part);
    let mut parts: Vec<_> = best.points.iter().map(|(part, _)| *part).collect();
    parts.sort_by(|one, other| gain(*other).abs().total_cmp(&gain(*one).abs()));
    let shown = parts.partition_point(|part| advice::is_noticeable(gain(*part).abs()));
    let rest: f64 = parts.drain(shown.min(MAX_PARTS)..).map(gain).sum();
    let largest = parts.iter().map(|part| gain(*part).abs()).fold(rest.abs(), f64::max);
    parts.sort_by(|one, other| gain(*other).total_cmp(&gain(*one)));

    let line = |title, subtitle, gain: f64| Difference {
        item: FigureItem::new(title, numbers::signed(gain, 1)).with_subtitle(subtitle),
        bar: gain / largest,
    };
    let of_part = |part| {
        let points = [best, rival].map(|outlook| numbers::decimal(outlook.of(part), 1));
        line(reasons::part_name(rules, part), instead_of(points), gain(part))
    };
    let mut lines: Vec<_> = parts.into_iter().map(of_part).collect();
    if advice::is_noticeable(rest.abs()) {
        // Translators: the boxes and bonuses that are not listed.
        lines.push(line(gettext("All the rest"), String::new(), rest));
    }
    lines
}

fn sums(rules: &RuleSet, hint: &HintAdvice, rival: usize) -> Vec<FigureItem> {
    let moves = [0, rival].map(|index| hint.moves[index]);
    let bonus_chances = [0, rival].map(|index| hint.consequences[index].outlook.bonus_chance);
    let line =
        |title, figures| FigureItem::new(title, String::new()).with_subtitle(instead_of(figures));
    let scores = moves.map(|advice| numbers::decimal(advice.value, 1));
    let mut lines = vec![FigureItem {
        figure: numbers::signed(moves[0].value - moves[1].value, 1),
        ..line(pgettext("table", "Final score"), scores)
    }];
    if rules.has_upper_bonus() {
        lines.push(line(gettext("Chance of the bonus"), bonus_chances.map(numbers::percent)));
    }
    if let (Some(best), Some(other)) = (moves[0].share, moves[1].share) {
        let decimals = if hint.is_exact { 1 } else { 0 };
        let shares = [best, other].map(|share| numbers::chance(share, decimals));
        lines.push(line(gettext("Chance to Win"), shares));
    }
    lines
}

fn instead_of([best, other]: [String; 2]) -> String {
    // Translators: two figures, as in "19.2 instead of 12.5". Little room.
    gettext_f("{best} instead of {other}", &[("best", &best), ("other", &other)])
}
