//! One line of `advise --batch`.

use serde_json::{Map, Value};

use super::{arguments, position};
use crate::{
    i18n::{gettext, gettext_f},
    rules::{MAX_PLAYERS, RuleSet, Sheet},
    strategy::{Position, Scoreboard},
    words::{errors, rule_sets, typed},
};

const KEYS: [&str; 6] = ["rules", "sheet", "sheets", "turn", "dice", "rolls_left"];

pub(super) struct BatchLine {
    /// Under their names in [`KEYS`].
    entries: Map<String, Value>,
    /// The other keys.
    pub(super) ignored: Vec<String>,
}

impl BatchLine {
    pub(super) fn parse(line: &[u8]) -> Result<Self, String> {
        let mut given: Map<_, _> =
            serde_json::from_slice(line).map_err(|_| gettext("The line is not a JSON object"))?;
        let mut entries = Map::new();
        for key in KEYS {
            // A line with `sheet` is about one player, whatever else it holds.
            let has = |key| entries.get(key).is_some_and(|value: &Value| !value.is_null());
            if (key == "sheets" && has("sheet")) || (key == "turn" && !has("sheets")) {
                continue;
            }
            let spellings: Vec<_> = given.keys().filter(|own| typed::is_same(own, key)).collect();
            let spelling = match spellings[..] {
                [] => continue,
                _ if given.contains_key(key) => key.to_owned(),
                [only] => only.clone(),
                _ => return Err(gettext_f("“{key}” is given twice", &[("key", &key)])),
            };
            entries.extend(given.remove(&spelling).map(|value| (key.to_owned(), value)));
        }
        Ok(Self { entries, ignored: given.into_iter().map(|(key, _)| key).collect() })
    }

    /// With a scoreboard if the line has all sheets. `rules` serves if it names none.
    pub(super) fn position(
        &self,
        rules: &'static RuleSet,
    ) -> Result<(Position, Option<Scoreboard>), String> {
        let entry = |key| self.entries.get(key).filter(|value| !value.is_null());
        let text = |key| entry(key).map(as_typed).ok_or_else(|| wrong(key));
        let rules = match entry("rules") {
            None => rules,
            Some(house @ Value::Object(_)) => {
                RuleSet::from_value(house).map_err(|error| errors::rules_error(&error))?
            }
            Some(id) => rule_sets::parse(&as_typed(id))?,
        };
        let board = match entry("sheets") {
            None => None,
            Some(Value::Array(sheets)) => Some(scoreboard(rules, sheets, &text("turn")?)?),
            Some(_) => return Err(wrong("sheets")),
        };
        let sheet = match (&board, entry("sheet")) {
            (Some(board), _) => *board.own(),
            (None, Some(boxes)) => sheet(rules, "sheet", boxes)?,
            (None, None) => Sheet::new(rules),
        };
        let rolls_left = entry("rolls_left").map(as_typed);
        let rolls_left = position::rolls_left(rules, "rolls_left", rolls_left.as_deref())?;
        Ok((position::position(sheet, position::dice(&text("dice")?)?, rolls_left)?, board))
    }
}

fn scoreboard(rules: &'static RuleSet, sheets: &[Value], turn: &str) -> Result<Scoreboard, String> {
    let turn = arguments::whole_number(turn, 1, sheets.len().max(2) as u64);
    let turn = turn.map_err(|cause| format!("turn: {cause}"))?;
    // One too many is enough to be refused.
    let sheets = sheets.iter().take(MAX_PLAYERS + 1).map(|boxes| sheet(rules, "sheets", boxes));
    position::scoreboard(sheets.collect::<Result<_, _>>()?, turn as usize - 1)
}

fn sheet(rules: &'static RuleSet, key: &str, boxes: &Value) -> Result<Sheet, String> {
    let boxes = boxes.as_object().ok_or_else(|| wrong(key))?;
    position::sheet(rules, boxes.iter().map(|(name, points)| (&**name, as_typed(points))).collect())
}

fn wrong(key: &str) -> String {
    gettext_f("“{key}” is missing or wrong", &[("key", &key)])
}

/// Spreadsheets write 3 as "3" or 3.0, and dice come as a string, a number or a list.
fn as_typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(","),
        _ => value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string()),
    }
}
