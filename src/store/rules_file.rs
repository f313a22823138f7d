//! House rules as JSON: in a file of their own, in a game file, or in a line of a batch.

use std::{collections::BTreeMap, ops::RangeInclusive, path::Path};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{LoadError, RulesError, json};
use crate::rules::{BonusTier, BoxRule, Category, HouseRules, Joker, MAX_TIERS, RuleSet, Worth};

const KEYS: [&str; 10] = [
    "name",
    "base",
    "boxes",
    "upper_bonus",
    "yahtzee_bonus",
    "joker",
    "five_alike_is_full_house",
    "rolls",
    "in_order",
    "points",
];

const SUM: &str = "sum";
const MATCHED: &str = "matched";

impl RuleSet {
    /// Reads the content of a file of house rules.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        Ok(Self::from_value(&json::parse(bytes)?)?)
    }

    pub fn load(path: &Path) -> Result<Self, LoadError> {
        Self::from_bytes(&json::read_file(path)?)
    }

    pub(crate) fn from_value(value: &Value) -> Result<Self, RulesError> {
        let object = value.as_object().ok_or(RulesError::NotAnObject)?;
        let given: GivenRules = deserialize(object, "", &KEYS)?;
        Ok(given.check()?.into_rule_set())
    }

    /// The content of a file that [`RuleSet::from_bytes`] reads. It has every key, but for `boxes`
    /// if they are the base's.
    pub fn to_json(&self) -> String {
        json::to_string(&RulesFile::of(self))
    }
}

/// As it is written.
#[derive(Serialize)]
pub(super) struct RulesFile {
    name: String,
    base: &'static str,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "json::one_line")]
    boxes: Option<Vec<&'static str>>,
    #[serde(serialize_with = "json::line_each")]
    upper_bonus: Vec<TierEntry>,
    yahtzee_bonus: u16,
    joker: &'static str,
    five_alike_is_full_house: bool,
    rolls: u8,
    in_order: bool,
    #[serde(serialize_with = "json::one_line")]
    points: BTreeMap<&'static str, Value>,
}

#[derive(Serialize)]
struct TierEntry {
    from: u16,
    points: u16,
}

impl RulesFile {
    pub(super) fn of(rules: &RuleSet) -> Self {
        let house = HouseRules::of(rules);
        let tier = |tier: &BonusTier| TierEntry { from: tier.subtotal, points: tier.points };
        let ids = house.categories().map(|category| category.id());
        let worth = |rule: &BoxRule| Some((rule.category.id(), worth_entry(&house, rule)?));
        Self {
            name: house.name.clone(),
            base: house.base.id(),
            boxes: house.has_own_sheet().then(|| ids.collect()),
            upper_bonus: house.upper_bonus.iter().map(tier).collect(),
            yahtzee_bonus: house.yahtzee_bonus,
            joker: house.joker.id(),
            five_alike_is_full_house: house.five_alike_is_full_house,
            rolls: house.rolls,
            in_order: house.in_order,
            points: house.boxes.iter().filter_map(worth).collect(),
        }
    }
}

/// `None` for a worth that depends on the dice as the base's does.
fn worth_entry(house: &HouseRules, rule: &BoxRule) -> Option<Value> {
    let usual = house.usual_box(rule.category)?.worth;
    match rule.worth {
        Worth::Fixed(points) => Some(points.into()),
        own if own == usual => None,
        Worth::Matched => Some(MATCHED.into()),
        Worth::TotalPlus(_) => Some(SUM.into()),
    }
}

/// As a person has written it. What is left out is as in the base.
#[derive(Deserialize)]
struct GivenRules {
    name: Option<String>,
    base: Option<Value>,
    boxes: Option<Vec<Value>>,
    upper_bonus: Option<Vec<Map<String, Value>>>,
    yahtzee_bonus: Option<Value>,
    joker: Option<Value>,
    five_alike_is_full_house: Option<Value>,
    rolls: Option<Value>,
    in_order: Option<Value>,
    points: Option<Map<String, Value>>,
}

#[derive(Deserialize)]
struct GivenTier {
    from: Option<Value>,
    points: Option<Value>,
}

impl GivenRules {
    fn check(self) -> Result<HouseRules, RulesError> {
        let base = self.base.ok_or(RulesError::Wrong("base".into()))?;
        let mut house = HouseRules::of(one_of("base", &base, RuleSet::all(), RuleSet::id)?);
        house.name = self.name.unwrap_or_default();
        if let Some(ids) = self.boxes {
            house.boxes = boxes(&ids, &house.possible_boxes())?;
        }
        if let Some(tiers) = self.upper_bonus {
            if tiers.len() > MAX_TIERS {
                return Err(RulesError::TooManyTiers);
            }
            let tiers = tiers.iter().map(|object| tier(object, house.subtotals()));
            house.upper_bonus = tiers.collect::<Result<_, _>>()?;
        }
        if let Some(bonus) = self.yahtzee_bonus {
            house.yahtzee_bonus = number("yahtzee_bonus", &bonus, HouseRules::YAHTZEE_BONUSES)?;
            if house.yahtzee_bonus > 0 && !house.has_usual_dice() {
                return Err(RulesError::NeedsFiveDice("yahtzee_bonus"));
            }
            if house.yahtzee_bonus > 0 && !house.can_have_yahtzee_bonus() {
                return Err(RulesError::BonusWithoutYahtzeeBox);
            }
        }
        if let Some(joker) = self.joker {
            house.joker = one_of("joker", &joker, Joker::ALL, Joker::id)?;
            if house.joker != Joker::None && !house.has_usual_dice() {
                return Err(RulesError::NeedsFiveDice("joker"));
            }
            if house.joker != Joker::None && !house.can_have_joker() {
                return Err(RulesError::JokerOnOtherSheet);
            }
        }
        if let Some(is_on) = self.five_alike_is_full_house {
            house.five_alike_is_full_house = switch("five_alike_is_full_house", &is_on)?;
        }
        if let Some(rolls) = self.rolls {
            house.rolls = number("rolls", &rolls, HouseRules::ROLLS)? as u8;
        }
        if let Some(is_on) = self.in_order {
            house.in_order = switch("in_order", &is_on)?;
        }
        set_worths(&mut house.boxes, &self.points.unwrap_or_default())?;
        match house.repeated_subtotal() {
            Some(subtotal) => Err(RulesError::Repeated(format!("upper_bonus.from: {subtotal}"))),
            None => Ok(house),
        }
    }
}

fn boxes(ids: &[Value], possible: &[BoxRule]) -> Result<Vec<BoxRule>, RulesError> {
    if !HouseRules::BOX_COUNTS.contains(&ids.len()) {
        return Err(RulesError::BoxCount(ids.len()));
    }
    let mut boxes: Vec<BoxRule> = Vec::new();
    for id in ids {
        let rule = *one_of("boxes", id, possible, |rule| rule.category.id())?;
        if boxes.contains(&rule) {
            return Err(RulesError::Repeated(format!("boxes: {}", rule.category.id())));
        }
        if rule.category.is_upper() && boxes.iter().any(|earlier| !earlier.category.is_upper()) {
            return Err(RulesError::UpperBoxAfterLower(rule.category.id()));
        }
        boxes.push(rule);
    }
    Ok(boxes)
}

fn set_worths(boxes: &mut [BoxRule], points: &Map<String, Value>) -> Result<(), RulesError> {
    let lower = boxes.iter().map(BoxRule::category).filter(|category| !category.is_upper());
    let ids: Vec<_> = lower.map(|category| category.id()).collect();
    let given: Map<_, _> = deserialize(points, "points.", &ids)?;
    for rule in boxes {
        if let Some(value) = given.get(rule.category.id()) {
            rule.worth = worth(rule, value)?;
        }
    }
    Ok(())
}

fn worth(rule: &BoxRule, value: &Value) -> Result<Worth, RulesError> {
    let key = format!("points.{}", rule.category.id());
    let words = if rule.can_be_matched() { &[SUM, MATCHED][..] } else { &[SUM] };
    match one_of(&key, value, [SUM, MATCHED], |word| word) {
        Ok(SUM) => return Ok(Worth::SUM),
        Ok(_) if rule.can_be_matched() => return Ok(Worth::Matched),
        // There all dice match.
        Ok(_) if rule.category == Category::Yahtzee => return Ok(Worth::SUM),
        _ => {}
    }
    let points = number(&key, value, HouseRules::POINTS);
    points.map(Worth::Fixed).or(Err(RulesError::NoWorth {
        key,
        found: json::as_text(value),
        words,
    }))
}

fn tier(
    object: &Map<String, Value>,
    subtotals: RangeInclusive<u16>,
) -> Result<BonusTier, RulesError> {
    let given: GivenTier = deserialize(object, "upper_bonus.", &["from", "points"])?;
    let required = |key: &str, value: Option<Value>, range| {
        number(key, &value.ok_or(RulesError::Wrong(key.into()))?, range)
    };
    Ok(BonusTier {
        subtotal: required("upper_bonus.from", given.from, subtotals)?,
        points: required("upper_bonus.points", given.points, HouseRules::POINTS)?,
    })
}

/// Takes the `valid` keys in any letter case, and `null` as left out. `path` comes before a key's
/// name in a message.
fn deserialize<Given: DeserializeOwned>(
    object: &Map<String, Value>,
    path: &str,
    valid: &[&'static str],
) -> Result<Given, RulesError> {
    let mut tidied = Map::new();
    for (key, value) in object {
        let known = key.trim().to_ascii_lowercase();
        if !valid.contains(&known.as_str()) {
            return Err(RulesError::UnknownKey {
                key: format!("{path}{key}"),
                valid: valid.to_vec(),
            });
        }
        if !value.is_null() && tidied.insert(known.clone(), value.clone()).is_some() {
            return Err(RulesError::Repeated(format!("{path}{known}")));
        }
    }
    serde_path_to_error::deserialize(tidied).map_err(|error| {
        let key = error.path().iter().next().map(ToString::to_string).unwrap_or_default();
        RulesError::Wrong(format!("{path}{key}"))
    })
}

fn number(key: &str, value: &Value, range: RangeInclusive<u16>) -> Result<u16, RulesError> {
    let found = json::as_text(value).trim().to_owned();
    let number = found.parse().ok().filter(|number| range.contains(number));
    number.ok_or(RulesError::OutOfRange { key: key.into(), found, range })
}

fn one_of<Choice: Copy>(
    key: &str,
    value: &Value,
    choices: impl IntoIterator<Item = Choice> + Copy,
    id: fn(Choice) -> &'static str,
) -> Result<Choice, RulesError> {
    let found = json::as_text(value).trim().to_owned();
    let choice = choices.into_iter().find(|choice| id(*choice).eq_ignore_ascii_case(&found));
    let valid = choices.into_iter().map(id).collect();
    choice.ok_or(RulesError::NotOneOf { key: key.into(), found, valid })
}

fn switch(key: &str, value: &Value) -> Result<bool, RulesError> {
    one_of(key, value, [true, false], |on| if on { "true" } else { "false" })
}
