//! One line of `advise --batch`.

use serde_json::{Map, Value};

use super::position;
use crate::{
    i18n::{gettext, gettext_f},
    rules::RuleSet,
    strategy::Position,
    words::{errors, rule_sets, typed},
};

const KEYS: [&str; 4] = ["rules", "sheet", "dice", "rolls_left"];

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

    /// `rules` serves if the line names none.
    pub(super) fn position(&self, rules: &'static RuleSet) -> Result<Position, String> {
        let entry = |key| self.entries.get(key).filter(|value| !value.is_null());
        let wrong =
            |key: &str| gettext_f("Its entry “{key}” is missing or wrong.", &[("key", &key)]);
        let text = |key| entry(key).map(as_typed).ok_or_else(|| wrong(key));
        let rules = match entry("rules") {
            None => rules,
            Some(house @ Value::Object(_)) => {
                RuleSet::from_value(house).map_err(|error| errors::rules_error(&error))?
            }
            Some(id) => rule_sets::parse(&as_typed(id))?,
        };
        let filled = match entry("sheet") {
            None => Vec::new(),
            Some(Value::Object(boxes)) => boxes
                .iter()
                .map(|(name, points)| position::filled_box(rules, name, &as_typed(points)))
                .collect::<Result<_, _>>()?,
            Some(_) => return Err(wrong("sheet")),
        };
        let rolls_left = position::rolls_left(rules, "rolls_left", &text("rolls_left")?)?;
        position::position(
            position::sheet(rules, filled)?,
            position::dice(&text("dice")?)?,
            rolls_left,
        )
    }
}

/// Spreadsheets write 3 as "3" or 3.0, and dice come as a string, a number or a list.
fn as_typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(","),
        _ => value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string()),
    }
}
