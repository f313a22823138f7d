//! Positions as people type them, and why one may be impossible.

use serde_json::Value;

use super::arguments;
use crate::{
    i18n::{gettext, gettext_f, ngettext_f},
    rules::{Category, Dice, DiceError, ROLLS_PER_TURN, RuleSet, Sheet, SheetError},
    strategy::{Position, PositionError},
    words::{boxes, join, rule_sets},
};

pub(super) fn dice(text: &str) -> Result<Dice, String> {
    text.parse().map_err(|error| match error {
        DiceError::NotAFace(character) => {
            gettext_f("No die shows “{face}”", &[("face", &character)])
        }
        DiceError::WrongCount(count) => ngettext_f(
            "{n} die is given, but a roll has five",
            "{n} dice are given, but a roll has five",
            count as u32,
            &[],
        ),
    })
}

pub(super) fn rolls_left(text: &str) -> Result<u8, String> {
    arguments::whole_number(text, 0, u64::from(ROLLS_PER_TURN) - 1).map(|count| count as u8)
}

/// Reads `aces=3,chance=22`.
pub(super) fn typed_sheet(rules: &'static RuleSet, text: &str) -> Result<Sheet, String> {
    let entries = text.split([',', ';']).filter(|entry| !entry.trim().is_empty()).map(|entry| {
        let (id, points) = entry.split_once('=').ok_or_else(|| {
            gettext_f("“{text}” is not a box and its points, such as aces=3", &[("text", &entry)])
        })?;
        filled_box(rules, id, points)
    });
    sheet(rules, entries.collect::<Result<_, _>>()?)
}

fn filled_box(rules: &RuleSet, id: &str, points: &str) -> Result<(Category, u16), String> {
    let category = rules.category(id).ok_or_else(|| {
        let valid = join::with_commas(rules.categories().map(|category| category.id().to_owned()));
        gettext_f(
            "“{id}” is not a box of these rules; choose from {valid}",
            &[("id", &id), ("valid", &valid)],
        )
    })?;
    Ok((category, points.trim().parse().map_err(|_| impossible(rules, category, points))?))
}

fn impossible(rules: &RuleSet, category: Category, points: &str) -> String {
    gettext_f(
        "No roll scores {points} in {box}",
        &[("points", &points), ("box", &boxes::name(rules, category))],
    )
}

fn sheet(rules: &'static RuleSet, filled: Vec<(Category, u16)>) -> Result<Sheet, String> {
    Sheet::with_boxes(rules, filled).map_err(|error| match error {
        SheetError::Impossible(category, points) => {
            impossible(rules, category, &points.to_string())
        }
        SheetError::Repeated(category) => {
            gettext_f("{box} is given twice", &[("box", &boxes::name(rules, category))])
        }
        SheetError::NoSuchBox(_) => unreachable!("the boxes were looked up in the rule set"),
    })
}

pub(super) fn position(sheet: Sheet, dice: Dice, rolls_left: u8) -> Result<Position, String> {
    Position::new(sheet, dice, rolls_left).map_err(|error| match error {
        PositionError::FullSheet => gettext("Every box is filled, so no move is left"),
        PositionError::TooManyRolls => unreachable!("the count was checked as it was read"),
    })
}

/// One line of a batch. `rules` serves if the line names none.
pub(super) fn from_json(line: &[u8], rules: &'static RuleSet) -> Result<Position, String> {
    let line: Value = serde_json::from_slice(line)
        .ok()
        .filter(Value::is_object)
        .ok_or_else(|| gettext("The line is not a JSON object"))?;
    let wrong = |key: &str| gettext_f("Its entry “{key}” is missing or wrong.", &[("key", &key)]);
    let text = |key| match &line[key] {
        Value::Null => Err(wrong(key)),
        value => Ok(as_typed(value)),
    };
    let rules = text("rules").map_or(Ok(rules), |id| rule_sets::parse(&id))?;
    let filled = match &line["sheet"] {
        Value::Null => Vec::new(),
        Value::Object(boxes) => boxes
            .iter()
            .map(|(id, points)| filled_box(rules, id, &as_typed(points)))
            .collect::<Result<_, _>>()?,
        _ => return Err(wrong("sheet")),
    };
    let rolls_left =
        rolls_left(&text("rolls_left")?).map_err(|cause| format!("rolls_left: {cause}"))?;
    position(sheet(rules, filled)?, dice(&text("dice")?)?, rolls_left)
}

/// Spreadsheets write 3 as "3" or 3.0, and dice come as a string, a number or a list.
fn as_typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(","),
        _ => value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string()),
    }
}
