//! The built-in rule sets. A new one goes in [`ALL`], and its labels in `words::rule_sets`.

use super::{
    BonusTier, BoxRule, Category, Joker, RuleSet,
    pattern::Pattern,
    rule_set::Worth::{self, Fixed, Matched, TotalPlus},
};

/// How many rolls a turn has under every built-in rule set. House rules may differ: see
/// [`RuleSet::rolls`].
pub const ROLLS_PER_TURN: u8 = 3;

static ALL: [RuleSet; 6] = [SIMPLE, OFFICIAL, FREE_JOKER, YATZY, COLORS, KNIFFEL];

impl RuleSet {
    /// Every built-in rule set.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The rule set of a first game.
    pub fn standard() -> &'static Self {
        &ALL[0]
    }

    /// The built-in rule set with this id, in any letter case.
    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|rules| rules.id.eq_ignore_ascii_case(id.trim()))
    }
}

const SIMPLE: RuleSet = RuleSet {
    id: "simple",
    boxes: &with_upper_boxes::<13>(&[
        lower(Category::ThreeOfAKind, Pattern::Alike(3), TotalPlus(0)),
        lower(Category::FourOfAKind, Pattern::Alike(4), TotalPlus(0)),
        lower(Category::FullHouse, Pattern::FullHouse { or_five_alike: false }, Fixed(25)),
        lower(Category::SmallStraight, Pattern::Run(4), Fixed(30)),
        lower(Category::LargeStraight, Pattern::Run(5), Fixed(40)),
        lower(Category::Yahtzee, Pattern::Alike(5), Fixed(50)),
        lower(Category::Chance, Pattern::Anything, TotalPlus(0)),
    ]),
    bonus_tiers: &[],
    yahtzee_bonus: 0,
    joker: Joker::None,
    rolls: ROLLS_PER_TURN,
    in_order: false,
    house: None,
};

const OFFICIAL: RuleSet = RuleSet {
    id: "official",
    bonus_tiers: &[tier(63, 35)],
    yahtzee_bonus: 100,
    joker: Joker::Forced,
    ..SIMPLE
};

const FREE_JOKER: RuleSet = RuleSet { id: "free-joker", joker: Joker::Free, ..OFFICIAL };

const KNIFFEL: RuleSet =
    RuleSet { id: "kniffel", yahtzee_bonus: 50, joker: Joker::Maximum, ..OFFICIAL };

const YATZY: RuleSet = RuleSet {
    id: "yatzy",
    boxes: &with_upper_boxes::<15>(&[
        lower(Category::OnePair, Pattern::Alike(2), Matched),
        lower(Category::TwoPairs, Pattern::TwoPairs, Matched),
        lower(Category::ThreeOfAKind, Pattern::Alike(3), Matched),
        lower(Category::FourOfAKind, Pattern::Alike(4), Matched),
        lower(Category::SmallStraight, Pattern::FiveFrom(1), Fixed(15)),
        lower(Category::LargeStraight, Pattern::FiveFrom(2), Fixed(20)),
        lower(Category::FullHouse, Pattern::FullHouse { or_five_alike: false }, TotalPlus(0)),
        lower(Category::Chance, Pattern::Anything, TotalPlus(0)),
        lower(Category::Yahtzee, Pattern::Alike(5), Fixed(50)),
    ]),
    bonus_tiers: &[tier(63, 50)],
    ..SIMPLE
};

const COLORS: RuleSet = RuleSet {
    id: "colors",
    boxes: &with_upper_boxes::<15>(&[
        lower(Category::TwoPairsSameColor, Pattern::PairsOfOneColor, TotalPlus(0)),
        lower(Category::ThreeOfAKind, Pattern::Alike(3), TotalPlus(0)),
        lower(Category::FullHouse, Pattern::FullHouse { or_five_alike: true }, TotalPlus(15)),
        lower(
            Category::FullHouseSameColor,
            Pattern::FullHouseOfOneColor { or_five_alike: true },
            TotalPlus(20),
        ),
        lower(Category::Flush, Pattern::OneColor, Fixed(35)),
        lower(Category::LargeStraight, Pattern::Run(5), Fixed(40)),
        lower(Category::FourOfAKind, Pattern::Alike(4), TotalPlus(25)),
        lower(Category::Yahtzee, Pattern::Alike(5), TotalPlus(50)),
        lower(Category::Chance, Pattern::Anything, TotalPlus(0)),
    ]),
    bonus_tiers: &[tier(63, 35), tier(71, 55), tier(78, 75)],
    ..SIMPLE
};

/// The six upper boxes, which every rule set has, and then these.
const fn with_upper_boxes<const BOXES: usize>(lower_boxes: &[BoxRule]) -> [BoxRule; BOXES] {
    assert!(BOXES == Category::UPPER.len() + lower_boxes.len());
    let mut boxes = [lower_boxes[0]; BOXES];
    let mut index = 0;
    while index < BOXES {
        boxes[index] = match index.checked_sub(Category::UPPER.len()) {
            Some(lower_index) => lower_boxes[lower_index],
            None => upper(Category::UPPER[index]),
        };
        index += 1;
    }
    boxes
}

const fn upper(category: Category) -> BoxRule {
    let face = category.face().expect("an upper box");
    BoxRule { category, pattern: Pattern::Showing(face), worth: Matched }
}

const fn lower(category: Category, pattern: Pattern, worth: Worth) -> BoxRule {
    BoxRule { category, pattern, worth }
}

const fn tier(subtotal: u16, points: u16) -> BonusTier {
    BonusTier { subtotal, points }
}
