//! What the boxes are called.

use super::rule_sets;
use crate::{
    i18n::{gettext_f, pgettext},
    rules::{Category, RuleSet},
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
        // Translators: two pairs of the same color.
        Category::TwoPairsSameColor => pgettext("box", "Color Pairs"),
        // Translators: a full house whose dice are all of one color.
        Category::FullHouseSameColor => pgettext("box", "Color House"),
        // Translators: all five dice of one color, as in poker.
        Category::Flush => pgettext("box", "Flush"),
        Category::Yahtzee => rule_sets::five_alike(rules),
        Category::Chance => pgettext("box", "Chance"),
    }
}

/// The row of the pad.
pub fn yahtzee_bonus_title(rules: &RuleSet) -> String {
    // Translators: a row of the score sheet; {box} is "Yahtzee" or its like.
    gettext_f("{box} Bonus", &[("box", &rule_sets::five_alike(rules))])
}
