//! What each box asks for, with an example.

use super::join;
use crate::{
    i18n::{gettext, gettext_f},
    rules::{BoxRule, Dice, Face, Pattern, Worth},
};

pub fn explanation(rule: &BoxRule) -> String {
    let wanted = match rule.pattern {
        Pattern::Showing(face) => {
            return gettext_f("Adds the dice that show {face}.", &[("face", &face.pips())]);
        }
        Pattern::Alike(2) => gettext("The highest two alike."),
        Pattern::Alike(3) => gettext("At least three alike."),
        Pattern::Alike(4) => gettext("At least four alike."),
        Pattern::Alike(_) => gettext("Five alike."),
        Pattern::TwoPairs => gettext("Two different pairs."),
        Pattern::PairsOfOneColor => gettext("Two pairs of the same color, or four alike."),
        Pattern::FullHouse { or_five_alike: false } => {
            gettext("Three of one face and two of another.")
        }
        Pattern::FullHouse { or_five_alike: true } => {
            gettext("Three of one face and two of another, or five alike.")
        }
        Pattern::FullHouseOfOneColor { or_five_alike: false } => {
            gettext("A full house all of one color.")
        }
        Pattern::FullHouseOfOneColor { or_five_alike: true } => {
            gettext("A full house all of one color, or five alike.")
        }
        Pattern::FiveFrom(lowest) => gettext_f(
            "One each of {lowest} to {highest}.",
            &[("lowest", &lowest), ("highest", &(lowest + 4))],
        ),
        Pattern::OneColor => gettext("All five of one color."),
        Pattern::Run(4) => gettext("Four faces in a row."),
        Pattern::Run(_) => gettext("Five faces in a row."),
        Pattern::Anything => gettext("Any dice."),
    };
    let worth = match rule.worth {
        Worth::Matched => gettext("Adds those dice."),
        Worth::TotalPlus(0) => gettext("Adds all five dice."),
        Worth::TotalPlus(extra) => {
            gettext_f("Adds all five dice, plus {points}.", &[("points", &extra)])
        }
        Worth::Fixed(points) => gettext_f("Scores {points}.", &[("points", &points)]),
    };
    join::sentences([wanted, worth])
}

/// Dice that meet the box's pattern and no rarer one.
pub fn example(rule: &BoxRule) -> Dice {
    let indices = match rule.pattern {
        Pattern::Showing(face) => [0, 0, 0, 2, 3].map(|step| face.index() + step),
        Pattern::Alike(count) => {
            std::array::from_fn(|place| if place < count.into() { 4 } else { place - 2 })
        }
        Pattern::TwoPairs | Pattern::PairsOfOneColor => [4, 4, 1, 1, 2],
        Pattern::FullHouse { .. } => [2, 2, 2, 4, 4],
        Pattern::FullHouseOfOneColor { .. } => [5, 5, 5, 0, 0],
        Pattern::FiveFrom(lowest) => [0, 1, 2, 3, 4].map(|step| lowest - 1 + step),
        Pattern::OneColor => [3, 3, 3, 3, 2],
        Pattern::Run(length) => std::array::from_fn(|place| 1 + place.min(length - 1)),
        Pattern::Anything => [5, 4, 4, 2, 1],
    };
    Dice::new(indices.map(|index| Face::ALL[index % 6]))
}

#[test]
fn every_example_scores() {
    use crate::rules::RuleSet;

    for rule in RuleSet::all().iter().flat_map(RuleSet::boxes) {
        assert!(rule.points(example(rule)) > 0, "{rule:?}");
    }
}
