//! The rows of the pad and the sheet: what each is called, and what it shows.

use serde::Serialize;

use crate::{
    embedded,
    i18n::pgettext,
    rules::{BoxRule, Category, Face, RuleSet, Rules, Sheet},
    words::{bonus, boxes, controls, head_start, narration},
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
    HeadStart,
    Total,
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
            Self::HeadStart => head_start::title(),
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
            Self::HeadStart => Some(sheet.head_start()),
            Self::Total => Some(sheet.total()),
        }
    }

    /// What is written on `sheet`, as a screen shows it.
    pub fn cell(self, rules: &RuleSet, sheet: &Sheet) -> Cell {
        let points = self.points(sheet);
        let text = match self {
            Self::Progress => bonus::progress(sheet).figure,
            Self::ShortProgress => bonus::progress(sheet).in_short,
            Self::YahtzeeBonus | Self::HeadStart if points == Some(0) => String::new(),
            _ => points.map(|points| points.to_string()).unwrap_or_default(),
        };
        let spoken = match self {
            Self::Box(rule) => controls::written_box(rules, rule.category(), points),
            Self::YahtzeeBonus => bonus::yahtzee_bonus_spoken(rules, sheet.yahtzee_bonus()),
            Self::HeadStart => head_start::spoken(sheet.head_start()),
            Self::Total => narration::total(sheet.total()),
            Self::Subtotal => bonus::subtotal_spoken(sheet.upper_subtotal()),
            _ => bonus::progress(sheet).spoken,
        };
        let look = match (self.rule().map(|rule| rule.category()), points) {
            (None, _) if self == Self::ShortProgress && sheet.upper_bonus() > 0 => "earned ",
            (None, _) if self == Self::HeadStart => "earned ",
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
pub struct Sums {
    pub subtotal: String,
    pub bonus: Bonus,
    /// A remark beside the total; empty while there is no such bonus.
    pub yahtzee_bonus: String,
    /// A remark beside the total; empty without a head start.
    pub head_start: String,
}

/// The way to the upper bonus.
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
            head_start: head_start::remark(sheet.head_start()),
        }
    }
}
