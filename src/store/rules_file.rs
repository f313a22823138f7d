//! House rules as JSON: in a file of their own, in a game file, or in a line of a batch.

use std::{collections::BTreeMap, ops::RangeInclusive, path::Path};

use serde::Serialize;
use serde_json::{Map, Value};

use super::{LoadError, RulesError, RulesFault, json};
use crate::rules::{BonusTier, HouseRules, Joker, RuleSet};

const KEYS: [&str; 9] = [
    "name",
    "base",
    "upper_bonus",
    "yahtzee_bonus",
    "joker",
    "five_alike_is_full_house",
    "rolls",
    "in_order",
    "points",
];

impl RuleSet {
    /// Reads the content of a file of house rules. Equal rules give the same reference, and each
    /// keeps a few hundred bytes until the program ends.
    pub fn from_bytes(bytes: &[u8]) -> Result<&'static Self, LoadError> {
        Ok(Self::from_value(&json::parse(bytes)?)?)
    }

    pub fn load(path: &Path) -> Result<&'static Self, LoadError> {
        Self::from_bytes(&json::read_file(path)?)
    }

    pub fn from_value(value: &Value) -> Result<&'static Self, RulesError> {
        read(value).map(HouseRules::into_rule_set).map_err(RulesError)
    }

    /// The content of a file that [`RuleSet::from_bytes`] reads. It has every key.
    pub fn to_json(&'static self) -> String {
        json::to_string(&RulesFile::of(self))
    }
}

#[derive(Serialize)]
pub(super) struct RulesFile {
    name: String,
    base: &'static str,
    upper_bonus: Vec<TierEntry>,
    yahtzee_bonus: u16,
    joker: &'static str,
    five_alike_is_full_house: bool,
    rolls: u8,
    in_order: bool,
    points: BTreeMap<&'static str, u16>,
}

#[derive(Serialize)]
struct TierEntry {
    from: u16,
    points: u16,
}

impl RulesFile {
    pub(super) fn of(rules: &'static RuleSet) -> Self {
        let house = HouseRules::of(rules);
        let tier = |tier: &BonusTier| TierEntry { from: tier.subtotal, points: tier.points };
        Self {
            name: house.name,
            base: house.base.id(),
            upper_bonus: house.upper_bonus.iter().map(tier).collect(),
            yahtzee_bonus: house.yahtzee_bonus,
            joker: house.joker.id(),
            five_alike_is_full_house: house.five_alike_is_full_house,
            rolls: house.rolls,
            in_order: house.in_order,
            points: house
                .points
                .iter()
                .map(|(category, points)| (category.id(), *points))
                .collect(),
        }
    }
}

fn read(value: &Value) -> Result<HouseRules, RulesFault> {
    let file = Object::new(value.as_object().ok_or(RulesFault::NotAnObject)?, "", &KEYS)?;
    let base = file.one_of("base", RuleSet::all(), |rules| rules.id())?;
    let base = HouseRules::of(base.ok_or_else(|| file.wrong("base"))?);
    let house = HouseRules {
        name: file.get("name", Value::as_str)?.unwrap_or_default().to_owned(),
        upper_bonus: tiers(&file)?.unwrap_or_else(|| base.upper_bonus.clone()),
        yahtzee_bonus: file
            .number("yahtzee_bonus", HouseRules::YAHTZEE_BONUSES)?
            .unwrap_or(base.yahtzee_bonus),
        joker: file.one_of("joker", Joker::ALL, Joker::id)?.unwrap_or(base.joker),
        five_alike_is_full_house: file
            .switch("five_alike_is_full_house")?
            .unwrap_or(base.five_alike_is_full_house),
        rolls: file.number("rolls", HouseRules::ROLLS)?.map_or(base.rolls, |rolls| rolls as u8),
        in_order: file.switch("in_order")?.unwrap_or(base.in_order),
        ..with_points(base, &file)?
    };
    if house.joker != Joker::None && !house.can_have_joker() {
        return Err(RulesFault::JokerOnLongSheet);
    }
    match house.repeated_subtotal() {
        Some(subtotal) => Err(RulesFault::Repeated(format!("upper_bonus.from: {subtotal}"))),
        None => Ok(house),
    }
}

fn tiers(file: &Object) -> Result<Option<Vec<BonusTier>>, RulesFault> {
    let Some(list) = file.get("upper_bonus", Value::as_array)? else { return Ok(None) };
    if list.len() > HouseRules::MAX_TIERS {
        return Err(RulesFault::TooManyTiers);
    }
    let tier = |value: &Value| {
        let entries = value.as_object().ok_or_else(|| file.wrong("upper_bonus"))?;
        let tier = Object::new(entries, "upper_bonus.", &["from", "points"])?;
        let number = |key, range| tier.number(key, range)?.ok_or_else(|| tier.wrong(key));
        let subtotal = number("from", HouseRules::SUBTOTALS)?;
        Ok(BonusTier { subtotal, points: number("points", HouseRules::POINTS)? })
    };
    list.iter().map(tier).collect::<Result<_, _>>().map(Some)
}

fn with_points(mut house: HouseRules, file: &Object) -> Result<HouseRules, RulesFault> {
    if let Some(entries) = file.get("points", Value::as_object)? {
        let fixed: Vec<_> = house.points.keys().map(|category| category.id()).collect();
        let given = Object::new(entries, "points.", &fixed)?;
        for (category, points) in &mut house.points {
            *points = given.number(category.id(), HouseRules::POINTS)?.unwrap_or(*points);
        }
    }
    Ok(house)
}

/// A JSON object that has known keys only. Each reader gives `None` for a key that is left out.
struct Object<'a> {
    entries: BTreeMap<&'static str, &'a Value>,
    /// What comes before a key's name in a message.
    path: &'static str,
}

impl<'a> Object<'a> {
    /// Letter case makes no difference, and `null` is as good as left out.
    fn new(
        given: &'a Map<String, Value>,
        path: &'static str,
        valid: &[&'static str],
    ) -> Result<Self, RulesFault> {
        let mut entries = BTreeMap::new();
        for (key, value) in given {
            let Some(known) = valid.iter().find(|known| known.eq_ignore_ascii_case(key.trim()))
            else {
                return Err(RulesFault::UnknownKey {
                    key: format!("{path}{key}"),
                    valid: valid.to_vec(),
                });
            };
            if !value.is_null() && entries.insert(*known, value).is_some() {
                return Err(RulesFault::Repeated(format!("{path}{known}")));
            }
        }
        Ok(Self { entries, path })
    }

    fn wrong(&self, key: &str) -> RulesFault {
        RulesFault::Wrong(format!("{}{key}", self.path))
    }

    fn get<Kind>(
        &self,
        key: &str,
        convert: fn(&'a Value) -> Option<Kind>,
    ) -> Result<Option<Kind>, RulesFault> {
        self.entries.get(key).map(|value| convert(value).ok_or_else(|| self.wrong(key))).transpose()
    }

    /// A number or a word as a person reads it: 3, 3.0 and "3" are the same.
    fn text(&self, key: &str) -> Option<(String, String)> {
        let text = match self.entries.get(key)? {
            Value::String(text) => text.trim().to_owned(),
            value => value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string()),
        };
        Some((format!("{}{key}", self.path), text))
    }

    fn number(&self, key: &str, range: RangeInclusive<u16>) -> Result<Option<u16>, RulesFault> {
        let Some((key, found)) = self.text(key) else { return Ok(None) };
        let number = found.parse().ok().filter(|number| range.contains(number));
        number.map(Some).ok_or(RulesFault::OutOfRange { key, found, range })
    }

    fn one_of<Choice: Copy>(
        &self,
        key: &str,
        choices: impl IntoIterator<Item = Choice> + Copy,
        id: fn(Choice) -> &'static str,
    ) -> Result<Option<Choice>, RulesFault> {
        let Some((key, found)) = self.text(key) else { return Ok(None) };
        let choice = choices.into_iter().find(|choice| id(*choice).eq_ignore_ascii_case(&found));
        let valid = choices.into_iter().map(id).collect();
        choice.map(Some).ok_or(RulesFault::NotOneOf { key, found, valid })
    }

    fn switch(&self, key: &str) -> Result<Option<bool>, RulesFault> {
        self.one_of(key, [true, false], |on| if on { "true" } else { "false" })
    }
}
