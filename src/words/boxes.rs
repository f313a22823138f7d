//! What the boxes are called.

use crate::{i18n::pgettext, rules::Category};

pub(crate) fn name(category: Category) -> String {
    match category {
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
        // Translators: five alike. Use the word that players call out where you live.
        Category::Yahtzee => pgettext("box", "Yahtzee"),
        Category::Chance => pgettext("box", "Chance"),
    }
}
