//! Positions as people type them, and why one may be impossible.

use super::arguments;
use crate::{
    i18n::{gettext, gettext_f, ngettext_f},
    rules::{Category, Dice, DiceError, MAX_HEAD_START, RuleSet, Sheet, SheetError, USUAL_DICE},
    strategy::{Position, PositionError, Scoreboard, ScoreboardError},
    words::{boxes, head_start, join, saved_rolls, typed},
};

/// These three are given like boxes, because they count toward winning.
const YAHTZEE_BONUS: &str = "yahtzee-bonus";
pub(super) const HEAD_START: &str = "head-start";
const SAVED_ROLLS: &str = "saved-rolls";

pub(super) fn dice(rules: &RuleSet, text: &str) -> Result<Dice, String> {
    Dice::parse(&typed::with_plain_digits(text), rules.dice_count()).map_err(|error| match error {
        DiceError::NotAFace(character) => {
            gettext_f("No die shows “{face}”", &[("face", &character)])
        }
        DiceError::WrongCount(count) if rules.dice_count() > USUAL_DICE => ngettext_f(
            "{n} die is given, but a roll has six",
            "{n} dice are given, but a roll has six",
            count as u32,
            &[],
        ),
        DiceError::WrongCount(count) => ngettext_f(
            "{n} die is given, but a roll has five",
            "{n} dice are given, but a roll has five",
            count as u32,
            &[],
        ),
    })
}

/// Gives `sheet` the saved rolls that so many left take. Without a `text`, the dice are those of the
/// first roll. `name` is that of the option or the key, for the message.
pub(super) fn rolls_left(sheet: &mut Sheet, name: &str, text: Option<&str>) -> Result<u8, String> {
    let Some(text) = text else { return Ok(sheet.rolls() - 1) };
    let own = sheet.rules().rolls() - 1;
    let count = arguments::whole_number(text, 0, (own + sheet.most_saved_rolls()).into());
    let count = count.map_err(|cause| too_many_rolls(sheet, name, cause))? as u8;
    *sheet = sheet.saving(sheet.saved_rolls().max(count.saturating_sub(own)));
    Ok(count)
}

/// Says where the limit comes from, if it depends on the sheet.
fn too_many_rolls(sheet: &Sheet, name: &str, cause: String) -> String {
    let limit = sheet.rules().saves_rolls().then(|| {
        let most = sheet.rules().rolls() - 1;
        ngettext_f(
            "At most {n} roll can have been saved for each filled box",
            "At most {n} rolls can have been saved for each filled box",
            most.into(),
            &[],
        )
    });
    format!("{name}: {}", join::sentences([cause].into_iter().chain(limit)))
}

/// Reads `aces=3,chance=22`, or `Full House = 25  3 of a Kind: 20`.
pub(super) fn typed_sheet(rules: &RuleSet, text: &str) -> Result<Sheet, String> {
    let text = typed::with_plain_digits(text);
    let mut filled = Vec::new();
    for mut rest in text.split([',', ';', '؛']).map(str::trim) {
        while !rest.is_empty() {
            let (name, after) = rest.split_once(['=', ':']).unwrap_or_default();
            let after = after.trim_start();
            let points = after.split(char::is_whitespace).next().unwrap_or_default();
            if points.is_empty() || points.contains(['=', ':']) {
                return Err(gettext_f(
                    "“{text}” is not a box and its points, such as aces=3",
                    &[("text", &rest)],
                ));
            }
            filled.push((name.trim(), points.to_owned()));
            rest = after[points.len()..].trim_start();
        }
    }
    sheet(rules, filled)
}

fn filled_box(rules: &RuleSet, id: &str, points: &str) -> Result<(Category, u16), String> {
    let name = |category| boxes::name(rules, category);
    let category = typed::find(id, rules.categories(), Category::id, name).ok_or_else(|| {
        let valid = join::with_commas(rules.categories().map(|category| category.id().to_owned()));
        gettext_f(
            "“{id}” is not a box of these rules; choose from {valid}",
            &[("id", &id), ("valid", &valid)],
        )
    })?;
    Ok((category, number(points).ok_or_else(|| impossible(rules, category, points))?))
}

fn number(text: &str) -> Option<u16> {
    typed::with_plain_digits(text).trim().parse().ok()
}

fn impossible(rules: &RuleSet, category: Category, points: &str) -> String {
    gettext_f(
        "No roll scores {points} in {box}",
        &[("points", &points), ("box", &boxes::name(rules, category))],
    )
}

/// `entries` are names, each with its points.
pub(super) fn sheet(rules: &RuleSet, mut entries: Vec<(&str, String)>) -> Result<Sheet, String> {
    let bonus_title = boxes::yahtzee_bonus_title(rules);
    let bonus = take_entry(&mut entries, [YAHTZEE_BONUS, &bonus_title])?;
    let head_start = take_entry(&mut entries, [HEAD_START, &head_start::title()])?;
    let saved_rolls = take_entry(&mut entries, [SAVED_ROLLS, &saved_rolls::title()])?;
    let filled = entries.iter().map(|(name, points)| filled_box(rules, name, points));
    let mut sheet = sheet_of_boxes(rules, filled.collect::<Result<_, _>>()?)?;
    if let Some(points) = head_start {
        let points = arguments::whole_number(&points, 0, MAX_HEAD_START.into());
        let points = points.map_err(|cause| format!("{HEAD_START}: {cause}"))?;
        sheet = sheet.with_head_start(points as u16);
    }
    if let Some(count) = saved_rolls {
        let count = arguments::whole_number(&count, 0, sheet.most_saved_rolls().into());
        sheet =
            sheet.saving(count.map_err(|cause| too_many_rolls(&sheet, SAVED_ROLLS, cause))? as u8);
    }
    let Some(points) = bonus else { return Ok(sheet) };
    number(&points).and_then(|bonus| sheet.with_yahtzee_bonus(bonus)).ok_or_else(|| {
        gettext_f(
            // Translators: {bonus} is "Yahtzee Bonus" or its like.
            "This sheet cannot have {points} as its {bonus}",
            &[("points", &points), ("bonus", &bonus_title)],
        )
    })
}

/// Takes out the points that are given under one of `names`.
fn take_entry(
    entries: &mut Vec<(&str, String)>,
    names: [&str; 2],
) -> Result<Option<String>, String> {
    let is_meant = |name: &str| names.iter().any(|own| typed::is_same(name, own));
    let mut found = entries.extract_if(.., |(name, _)| is_meant(name));
    match (found.next(), found.next()) {
        (_, Some((name, _))) => Err(gettext_f("“{key}” is given twice", &[("key", &name)])),
        (entry, None) => Ok(entry.map(|(_, points)| points)),
    }
}

fn sheet_of_boxes(rules: &RuleSet, filled: Vec<(Category, u16)>) -> Result<Sheet, String> {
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
        PositionError::FullSheet => no_move_left(),
        PositionError::TooManyRolls => unreachable!("the count was checked as it was read"),
    })
}

pub(super) fn scoreboard(sheets: Vec<Sheet>, mover: usize) -> Result<Scoreboard, String> {
    Scoreboard::new(sheets, mover).map_err(|error| match error {
        ScoreboardError::PlayerCount => gettext("A game with opponents has two to eight sheets"),
        ScoreboardError::OutOfTurn => gettext(
            "The sheets do not fit the order of play: earlier players must have filled one box more than the player to move, and later ones the same number",
        ),
        ScoreboardError::FullSheet => no_move_left(),
        ScoreboardError::MixedRules => unreachable!("all sheets were read under the same rules"),
    })
}

fn no_move_left() -> String {
    gettext("Every box is filled, so no move is left")
}
