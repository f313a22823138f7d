//! The lines of the printed pad.

use crate::{
    i18n::pgettext,
    rules::{Face, Game, Sheet},
    words::boxes,
};

pub(super) struct Line {
    pub(super) label: String,
    /// That of an upper box.
    pub(super) face: Option<Face>,
    /// Empty unless it is fixed.
    pub(super) worth: String,
    /// By seat.
    pub(super) cells: Vec<String>,
    pub(super) is_sum: bool,
}

pub(super) fn of(game: &Game) -> Vec<Line> {
    let text = |points: Option<u16>| points.map(|points| points.to_string()).unwrap_or_default();
    let cells = |points: &dyn Fn(&Sheet) -> Option<u16>| {
        game.setup().seats().map(|seat| text(points(game.sheet(seat)))).collect()
    };
    let sum = |label: String, points: fn(&Sheet) -> u16| {
        let cells = cells(&|sheet| Some(points(sheet)));
        Line { label, face: None, worth: String::new(), cells, is_sum: true }
    };
    let rules = game.rules();
    let boxes = |upper: bool| {
        let own =
            rules.boxes().iter().filter(move |rule| rule.category().face().is_some() == upper);
        own.map(|rule| Line {
            label: boxes::name(rules, rule.category()),
            face: rule.category().face(),
            worth: text(rule.fixed_worth()),
            cells: cells(&|sheet| sheet.written(rule.category())),
            is_sum: false,
        })
    };
    let mut lines: Vec<_> = boxes(true).collect();
    lines.push(sum(pgettext("sheet", "Subtotal"), Sheet::upper_subtotal));
    if !rules.bonus_tiers().is_empty() {
        lines.push(sum(pgettext("sheet", "Bonus"), Sheet::upper_bonus));
    }
    lines.extend(boxes(false));
    if rules.joker().is_some() {
        lines.push(sum(pgettext("sheet", "Yahtzee Bonus"), Sheet::yahtzee_bonus));
    }
    lines.push(sum(pgettext("sheet", "Total"), Sheet::total));
    lines
}
