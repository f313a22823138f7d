//! The rows of the pad and the sheet: which there are, what each is called, and what it shows.

use serde::Serialize;

use crate::{
    embedded,
    i18n::pgettext,
    rules::{BoxRule, Category, Face, RuleSet, Rules, Sheet},
    words::{bonus, boxes, controls, narration},
};

/// For a box that has no icon of its own.
const PLAIN_ICON: &str = "chance";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Row {
    Box(BoxRule),
    Subtotal,
    /// The way to the upper bonus, as in "38/63". Under rules without one, the subtotal.
    Progress,
    /// The same in one figure or word.
    ShortProgress,
    /// The points of the upper bonus alone.
    UpperBonus,
    YahtzeeBonus,
    Total,
}

/// The rows in their order. On a sheet, the two halves stand side by side.
pub struct Layout {
    pub upper: Vec<Row>,
    pub lower: Vec<Row>,
}

impl Layout {
    fn boxes(rules: &Rules) -> Self {
        let rows = rules.boxes().iter().copied().map(Row::Box);
        let (upper, lower) = rows.partition(|row| row.face().is_some());
        Self { upper, lower }
    }

    /// Everybody's columns, on a screen.
    pub fn pad(rules: &Rules) -> Self {
        let mut layout = Self::boxes(rules);
        layout.upper.push(Row::ShortProgress);
        layout.add_last_rows(rules);
        layout
    }

    /// The pad on paper, where each sum has a row.
    pub fn paper(rules: &Rules) -> Self {
        let mut layout = Self::boxes(rules);
        layout.upper.push(Row::Subtotal);
        if !rules.bonus_tiers().is_empty() {
            layout.upper.push(Row::UpperBonus);
        }
        layout.add_last_rows(rules);
        layout
    }

    /// One player's. The total stands under both halves, unless the upper one has room for it.
    pub fn sheet(rules: &Rules) -> Self {
        let mut layout = Self::boxes(rules);
        if Self::is_long(rules) {
            // Without a bonus, the progress is the subtotal.
            layout.upper.extend((!rules.bonus_tiers().is_empty()).then_some(Row::Subtotal));
            layout.upper.extend([Row::Progress, Row::Total]);
        } else {
            layout.upper.push(Row::Progress);
        }
        layout
    }

    /// A small sheet, as it stood at a move that is reviewed.
    pub fn review(sheet: &Sheet) -> Self {
        let mut layout = Self::boxes(sheet.rules());
        layout.upper.push(Row::Progress);
        if sheet.yahtzee_bonus() > 0 {
            layout.lower.push(Row::YahtzeeBonus);
        }
        layout
    }

    /// Whether the lower boxes of a sheet reach further down than the upper ones and their bonus.
    pub fn is_long(rules: &Rules) -> bool {
        let Self { upper, lower } = Self::boxes(rules);
        lower.len() > upper.len() + 1
    }

    pub fn rows(self) -> impl Iterator<Item = Row> {
        self.upper.into_iter().chain(self.lower)
    }

    fn add_last_rows(&mut self, rules: &Rules) {
        if rules.yahtzee_bonus() > 0 {
            self.lower.push(Row::YahtzeeBonus);
        }
        self.lower.push(Row::Total);
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Title {
    pub text: String,
    /// The picture of an upper box.
    pub face: Option<FacePicture>,
    /// The picture of a lower box.
    pub icon: Option<&'static str>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FacePicture {
    /// 0 for a die that has not been rolled.
    pub pips: u8,
    /// Only under rules in which colors matter.
    pub color: Option<usize>,
}

impl FacePicture {
    pub fn new(rules: &Rules, face: Option<Face>) -> Self {
        let color = face.filter(|_| rules.has_colors()).map(Face::color);
        Self { pips: face.map_or(0, Face::pips), color }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cell {
    pub text: String,
    /// The accessible name.
    pub spoken: String,
    /// Style classes, with spaces between.
    pub look: String,
}

impl Row {
    pub fn rule(self) -> Option<BoxRule> {
        if let Self::Box(rule) = self { Some(rule) } else { None }
    }

    /// The face that an upper box adds up.
    pub(crate) fn face(self) -> Option<Face> {
        self.rule()?.category().face()
    }

    /// What a box scores, if that does not depend on the dice.
    pub(crate) fn worth(self) -> Option<u16> {
        self.rule()?.fixed_worth()
    }

    /// The style class of a row that is no box.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Box(_) => "",
            Self::Total => "total",
            _ => "bonus",
        }
    }

    pub fn title(self, rules: &RuleSet) -> Title {
        let text = match self {
            Self::Box(rule) => boxes::name(rules, rule.category()),
            Self::Subtotal => bonus::subtotal_title(),
            Self::Progress | Self::ShortProgress | Self::UpperBonus => bonus::title(rules),
            Self::YahtzeeBonus => boxes::yahtzee_bonus_title(rules),
            Self::Total => pgettext("sheet", "Total"),
        };
        let face = self.face().map(|face| FacePicture::new(rules, Some(face)));
        let icon = self.rule().filter(|_| face.is_none()).map(|rule| icon(rule.category()));
        Title { text, face, icon }
    }

    /// `None` for an open box.
    pub fn points(self, sheet: &Sheet) -> Option<u16> {
        match self {
            Self::Box(rule) => sheet.written(rule.category()),
            Self::Subtotal | Self::Progress | Self::ShortProgress => Some(sheet.upper_subtotal()),
            Self::UpperBonus => Some(sheet.upper_bonus()),
            Self::YahtzeeBonus => Some(sheet.yahtzee_bonus()),
            Self::Total => Some(sheet.total()),
        }
    }

    /// What is written on `sheet`, as a screen shows it.
    pub fn cell(self, rules: &RuleSet, sheet: &Sheet) -> Cell {
        let points = self.points(sheet);
        let text = match self {
            Self::Progress => bonus::progress(sheet).figure,
            Self::ShortProgress => bonus::progress(sheet).in_short,
            Self::YahtzeeBonus if points == Some(0) => String::new(),
            _ => points.map(|points| points.to_string()).unwrap_or_default(),
        };
        let spoken = match self {
            Self::Box(rule) => controls::written_box(rules, rule.category(), points),
            Self::YahtzeeBonus => bonus::yahtzee_bonus_spoken(rules, sheet.yahtzee_bonus()),
            Self::Total => narration::total(sheet.total()),
            _ => bonus::progress(sheet).spoken,
        };
        let look = match (self.rule().map(|rule| rule.category()), points) {
            (None, _) if self == Self::ShortProgress && sheet.upper_bonus() > 0 => "earned ",
            (None, _) => "",
            (_, None) => "box open",
            (_, Some(0)) => "box scored zero",
            (Some(Category::Yahtzee), _) => "box scored golden",
            _ => "box scored",
        };
        Cell { text, spoken, look: look.to_owned() }
    }
}

fn icon(category: Category) -> &'static str {
    let is_drawn = embedded::icons().any(|(name, _)| name == category.id());
    if is_drawn { category.id() } else { PLAIN_ICON }
}

/// What one player's sheet shows beside its boxes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Sums {
    pub subtotal: String,
    pub bonus: Bonus,
    /// A remark beside the total; empty while there is no such bonus.
    pub yahtzee_bonus: String,
    pub(crate) total: Cell,
}

/// The way to the upper bonus.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bonus {
    pub title: String,
    pub text: String,
    /// Empty under rules without a bonus, and until an upper box is filled.
    pub remark: String,
    /// How far it has come, from 0 to 1.
    pub fraction: f32,
    pub spoken: String,
}

impl Sums {
    pub fn of(rules: &RuleSet, sheet: &Sheet) -> Self {
        let bonus::Progress { figure, remark, fraction, spoken, .. } = bonus::progress(sheet);
        Self {
            subtotal: sheet.upper_subtotal().to_string(),
            bonus: Bonus { title: bonus::title(rules), text: figure, remark, fraction, spoken },
            yahtzee_bonus: bonus::yahtzee_bonus(rules, sheet),
            total: Row::Total.cell(rules, sheet),
        }
    }
}
