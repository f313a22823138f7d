//! The rule sets themselves.

use super::{
    BoxRule, Category, RuleSet,
    pattern::Pattern,
    rule_set::Worth::{self, Fixed, Matched, TotalPlus},
};

const fn upper(category: Category) -> BoxRule {
    let face = category.face().expect("an upper box");
    lower(category, Pattern::Showing(face), Matched)
}

const fn lower(category: Category, pattern: Pattern, worth: Worth) -> BoxRule {
    BoxRule { category, pattern, worth }
}

const THIRTEEN_BOXES: &[BoxRule] = &[
    upper(Category::Aces),
    upper(Category::Twos),
    upper(Category::Threes),
    upper(Category::Fours),
    upper(Category::Fives),
    upper(Category::Sixes),
    lower(Category::ThreeOfAKind, Pattern::Alike(3), TotalPlus(0)),
    lower(Category::FourOfAKind, Pattern::Alike(4), TotalPlus(0)),
    lower(Category::FullHouse, Pattern::FullHouse, Fixed(25)),
    lower(Category::SmallStraight, Pattern::Run(4), Fixed(30)),
    lower(Category::LargeStraight, Pattern::Run(5), Fixed(40)),
    lower(Category::Yahtzee, Pattern::Alike(5), Fixed(50)),
    lower(Category::Chance, Pattern::Anything, TotalPlus(0)),
];

pub(super) static SIMPLE: RuleSet = RuleSet { id: "simple", boxes: THIRTEEN_BOXES };
