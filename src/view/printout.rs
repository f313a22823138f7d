//! What a printed pad says.

use jiff::civil::Date;

use super::{Layout, Row, Title};
use crate::{
    rules::{DiceSource, Game, MAX_PLAYERS, RuleSet, Sheet},
    words::{bonus, join, players, rule_sets, status, table_changes},
};

pub struct Printout {
    pub heading: String,
    pub facts: String,
    pub columns: Vec<PrintedColumn>,
    /// The day of the game, for the name of a file. A blank pad has none.
    pub day: Option<Date>,
    pub lines: Vec<PrintedLine>,
    /// The small print under the pad, a paragraph each.
    pub notes: Vec<String>,
}

#[derive(Default)]
pub struct PrintedColumn {
    pub name: String,
    /// A person's face or initial; otherwise empty.
    pub emblem: String,
    pub note: String,
    pub color: usize,
    pub has_won: bool,
}

pub struct PrintedLine {
    pub title: Title,
    /// Empty unless it is fixed.
    pub worth: String,
    /// By seat.
    pub cells: Vec<String>,
    pub is_sum: bool,
}

impl Printout {
    /// `day` is that on which the game was last played, and `date` the same in words.
    pub fn of(game: &Game, day: Date, date: String) -> Self {
        let rules = game.rules();
        let mark = if game.setup().has_real_dice() {
            status::dice_mark(DiceSource::Real)
        } else {
            String::new()
        };
        let sheets: Vec<_> = game.setup().seats().map(|seat| Some(game.sheet(seat))).collect();
        let column = |seat| {
            let name = players::name(game, seat);
            let player = game.setup().player(seat);
            PrintedColumn {
                emblem: if player.is_person() {
                    players::emblem(&name, player.look.face)
                } else {
                    String::new()
                },
                name,
                note: table_changes::note(game, seat),
                color: game.setup().color(seat),
                has_won: game.has_opponents() && game.has_won(seat),
            }
        };
        Self {
            day: Some(day),
            heading: if game.is_over() { status::outcome(game) } else { status::round(game) },
            facts: join::with_dots(["Fivefold".into(), rule_sets::title(rules), date, mark]),
            columns: game.setup().seats().map(column).collect(),
            lines: lines(rules, &sheets),
            notes: changes(rules).into_iter().collect(),
        }
    }

    /// Whoever fills it in by hand has to work the bonuses out, so it explains them.
    pub fn blank(rules: &RuleSet) -> Self {
        Self {
            heading: rule_sets::title(rules),
            facts: "Fivefold".into(),
            day: None,
            columns: (0..MAX_PLAYERS)
                .map(|color| PrintedColumn { color, ..PrintedColumn::default() })
                .collect(),
            lines: lines(rules, &[None; MAX_PLAYERS]),
            notes: changes(rules).into_iter().chain(bonus::explain(rules)).collect(),
        }
    }
}

fn changes(rules: &RuleSet) -> Option<String> {
    (rules.is_house() && !rules.is_short_game()).then(|| rule_sets::summary(rules))
}

fn lines(rules: &RuleSet, sheets: &[Option<&Sheet>]) -> Vec<PrintedLine> {
    let text = |points: Option<u16>| points.map(|points| points.to_string()).unwrap_or_default();
    let line = |row: Row| PrintedLine {
        title: row.title(rules),
        worth: text(row.worth()),
        cells: sheets.iter().map(|sheet| text(sheet.and_then(|sheet| row.points(sheet)))).collect(),
        is_sum: row.rule().is_none(),
    };
    let has_head_start = sheets.iter().flatten().any(|sheet| sheet.head_start() > 0);
    Layout::paper(rules, has_head_start).rows().map(line).collect()
}
