//! What each box is called and asks for, with an example.

use super::join;
use crate::{
    i18n::{gettext, gettext_f, pgettext},
    rules::{BoxRule, Category, Dice, Face, Pattern, RuleSet, Rules, Worth},
};

pub fn name(rules: &RuleSet, category: Category) -> String {
    match category {
        // Translators: use the names on score pads where you live. Room for about 14 letters.
        Category::Aces => pgettext("box", "Aces"),
        Category::Twos => pgettext("box", "Twos"),
        Category::Threes => pgettext("box", "Threes"),
        Category::Fours => pgettext("box", "Fours"),
        Category::Fives => pgettext("box", "Fives"),
        Category::Sixes => pgettext("box", "Sixes"),
        Category::ThreeOfAKind => pgettext("box", "3 of a Kind"),
        Category::FourOfAKind => pgettext("box", "4 of a Kind"),
        Category::FullHouse => pgettext("box", "Full House"),
        Category::SmallStraight => pgettext("box", "Small Straight"),
        Category::LargeStraight => pgettext("box", "Large Straight"),
        Category::OnePair => pgettext("box", "One Pair"),
        Category::TwoPairs => pgettext("box", "Two Pairs"),
        // Translators: this and the next three are boxes of Maxi Yatzy, which has six dice.
        Category::ThreePairs => pgettext("box", "Three Pairs"),
        // Translators: 1 to 6.
        Category::FullStraight => pgettext("box", "Full Straight"),
        // Translators: three of one face and three of another.
        Category::Villa => pgettext("box", "Villa"),
        // Translators: four of one face and two of another.
        Category::Tower => pgettext("box", "Tower"),
        Category::FiveOfAKind => pgettext("box", "5 of a Kind"),
        // Translators: two pairs of the same color.
        Category::TwoPairsSameColor => pgettext("box", "Color Pairs"),
        // Translators: a full house whose dice are all of one color.
        Category::FullHouseSameColor => pgettext("box", "Color House"),
        // Translators: all five dice of one color, as in poker.
        Category::Flush => pgettext("box", "Flush"),
        Category::Yahtzee => all_alike(rules),
        // Translators: what Chance is called in Yacht.
        Category::Chance if rules.base().id() == "yacht" => pgettext("box", "Choice"),
        Category::Chance => pgettext("box", "Chance"),
    }
}

/// The row of the pad.
pub fn yahtzee_bonus_title(rules: &RuleSet) -> String {
    // Translators: a row of the score sheet; {box} is "Yahtzee" or its like.
    gettext_f("{box} Bonus", &[("box", &all_alike(rules))])
}

/// The name of the box for dice that are all alike.
pub fn all_alike(rules: &RuleSet) -> String {
    match rules.base().id() {
        "yatzy" => pgettext("box", "Yatzy"),
        // Translators: six alike in the game of that name.
        "maxi-yatzy" | "maxi-yatzy-chips" => pgettext("box", "Maxi Yatzy"),
        "colors" => pgettext("box", "5 of a Kind"),
        // Translators: five alike in the game of that name.
        "yacht" => pgettext("box", "Yacht"),
        // Translators: five alike in Kniffel. As in the other games, unless Kniffel is sold here.
        "kniffel" => pgettext("box in Kniffel", "Yahtzee"),
        // Translators: five alike. Use the word that players call out where you live.
        _ => pgettext("box", "Yahtzee"),
    }
}

pub(super) fn with_points(name: &str, points: impl std::fmt::Display) -> String {
    // Translators: a box and its points, as in "Full House 25".
    gettext_f("{box} {points}", &[("box", &name), ("points", &points)])
}

pub fn explanation(rule: &BoxRule) -> String {
    let wanted = match rule.pattern {
        Pattern::Showing(face) => {
            return gettext_f("Adds the dice that show {face}.", &[("face", &face.pips())]);
        }
        Pattern::Alike(2) if rule.worth == Worth::Matched => gettext("The highest two alike."),
        Pattern::Alike(2) => gettext("At least two alike."),
        Pattern::Alike(3) => gettext("At least three alike."),
        Pattern::Alike(4) => gettext("At least four alike."),
        Pattern::Alike(5) if rule.category == Category::Yahtzee => gettext("Five alike."),
        Pattern::Alike(5) => gettext("At least five alike."),
        Pattern::Alike(_) => gettext("Six alike."),
        Pattern::Pairs(2) => gettext("Two different pairs."),
        Pattern::Pairs(_) => gettext("Three different pairs."),
        Pattern::TwoSets(3, _) => gettext("Three of one face and three of another."),
        Pattern::TwoSets(..) => gettext("Four of one face and two of another."),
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
        Pattern::Run(5) => gettext("Five faces in a row."),
        Pattern::Run(_) => {
            gettext_f("One each of {lowest} to {highest}.", &[("lowest", &1), ("highest", &6)])
        }
        Pattern::Anything => gettext("Any dice."),
    };
    let worth = match rule.worth {
        Worth::Matched => gettext("Adds those dice."),
        Worth::SUM => gettext("Adds all the dice."),
        Worth::TotalPlus(extra) => {
            gettext_f("Adds all five dice, plus {points}.", &[("points", &extra)])
        }
        Worth::Fixed(points) => gettext_f("Scores {points}.", &[("points", &points)]),
    };
    join::sentences([wanted, worth])
}

/// What a box scores, where its worth is chosen.
pub fn worth_name(worth: Worth) -> String {
    match worth {
        // Translators: this and the next three say what a box of the score sheet is worth.
        Worth::Matched => pgettext("worth", "Sum of the matching dice"),
        Worth::SUM => pgettext("worth", "Sum of all dice"),
        Worth::TotalPlus(extra) => gettext_f("Sum of all dice + {points}", &[("points", &extra)]),
        Worth::Fixed(_) => pgettext("worth", "Fixed points"),
    }
}

/// The same in a word or a number.
pub fn worth_in_short(worth: Worth) -> String {
    match worth {
        // Translators: short for "Sum of the matching dice". Room for about 12 letters.
        Worth::Matched => pgettext("worth", "Matching dice"),
        // Translators: short for "Sum of all dice".
        Worth::SUM => pgettext("worth", "All dice"),
        Worth::TotalPlus(extra) => gettext_f("All dice + {points}", &[("points", &extra)]),
        Worth::Fixed(points) => points.to_string(),
    }
}

/// Dice that meet the box's pattern and no rarer one.
pub fn example(rules: &Rules, rule: &BoxRule) -> Dice {
    let index = |place: usize| match rule.pattern {
        Pattern::Showing(face) => face.index() + [0, 0, 0, 2, 3, 4][place],
        Pattern::Alike(count) if place < count.into() => 4,
        Pattern::Alike(_) => place - 2,
        Pattern::Pairs(3) => [4, 4, 2, 2, 1, 1][place],
        Pattern::Pairs(_) | Pattern::PairsOfOneColor => [4, 4, 1, 1, 2, 0][place],
        Pattern::TwoSets(larger, _) if place < larger.into() => 4,
        Pattern::TwoSets(..) => 1,
        Pattern::Run(6) => place,
        Pattern::FullHouse { .. } => [2, 2, 2, 4, 4, 0][place],
        Pattern::FullHouseOfOneColor { .. } => [5, 5, 5, 0, 0, 0][place],
        Pattern::FiveFrom(lowest) => usize::from(lowest) - 1 + place.min(4),
        Pattern::OneColor => [3, 3, 3, 3, 2, 2][place],
        Pattern::Run(length) => 1 + place.min(usize::from(length) - 1),
        Pattern::Anything => [5, 4, 4, 2, 1, 1][place],
    };
    Dice::new(rules.all_dice().places().map(|place| Face::ALL[index(place) % Face::ALL.len()]))
}

#[test]
fn every_example_scores() {
    for rules in RuleSet::all() {
        for rule in rules.boxes() {
            assert!(rule.points(example(rules, rule)) > 0, "{rule:?}");
        }
    }
}
