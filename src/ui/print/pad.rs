//! What a printed pad says.

use crate::{
    i18n::pgettext,
    model::dates::local_date,
    rules::{Face, MAX_PLAYERS, RuleSet, Sheet},
    store::SavedGame,
    words::{bonus, boxes, house_rules, join, players, rule_sets, status},
};

pub(super) struct Pad {
    pub(super) heading: String,
    pub(super) facts: String,
    pub(super) has_colors: bool,
    /// One for each column.
    pub(super) names: Vec<String>,
    pub(super) lines: Vec<Line>,
    /// The small print under the pad, a paragraph each.
    pub(super) notes: Vec<String>,
}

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

impl Pad {
    pub(super) fn of(saved: &SavedGame) -> Self {
        let (game, rules) = (&saved.game, saved.game.rules());
        let mark = status::dice_mark(false, game.setup().has_real_dice());
        let facts = ["Fivefold".into(), rule_sets::title(rules), local_date(saved.updated), mark];
        let sheets: Vec<_> = game.setup().seats().map(|seat| Some(game.sheet(seat))).collect();
        Self {
            heading: if game.is_over() { status::outcome(game) } else { status::round(game) },
            facts: join::with_dots(facts),
            has_colors: rules.has_colors(),
            names: game.setup().seats().map(|seat| players::name(game, seat)).collect(),
            lines: lines(rules, &sheets),
            notes: changes(rules).into_iter().collect(),
        }
    }

    /// Whoever fills it in by hand has to work the bonuses out, so it explains them.
    pub(super) fn blank(rules: &'static RuleSet) -> Self {
        Self {
            heading: rule_sets::title(rules),
            facts: "Fivefold".into(),
            has_colors: rules.has_colors(),
            names: vec![String::new(); MAX_PLAYERS],
            lines: lines(rules, &[None; MAX_PLAYERS]),
            notes: changes(rules).into_iter().chain(bonus::explain(rules)).collect(),
        }
    }
}

fn changes(rules: &'static RuleSet) -> Option<String> {
    rules.house_name().map(|_| house_rules::summary(rules))
}

fn lines(rules: &RuleSet, sheets: &[Option<&Sheet>]) -> Vec<Line> {
    let text = |points: Option<u16>| points.map(|points| points.to_string()).unwrap_or_default();
    let cells = |points: &dyn Fn(&Sheet) -> Option<u16>| {
        sheets.iter().map(|sheet| text(sheet.and_then(points))).collect()
    };
    let sum = |label: String, points: fn(&Sheet) -> u16| {
        let cells = cells(&|sheet| Some(points(sheet)));
        Line { label, face: None, worth: String::new(), cells, is_sum: true }
    };
    let boxes = |upper: bool| {
        let own = rules.boxes().iter().filter(move |rule| rule.category().is_upper() == upper);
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
    if rules.yahtzee_bonus() > 0 {
        lines.push(sum(boxes::yahtzee_bonus_title(rules), Sheet::yahtzee_bonus));
    }
    lines.push(sum(pgettext("sheet", "Total"), Sheet::total));
    lines
}
