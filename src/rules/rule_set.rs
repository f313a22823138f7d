//! Rules with their name. A new built-in rule set goes in `built_in`, and its words in
//! `words::rule_sets`.

use std::{
    ops::Deref,
    sync::{Arc, LazyLock},
};

use tinyvec::ArrayVec;

use super::{
    BonusTier, BoxRule, Category,
    Category::*,
    Face, Joker, MAX_TIERS, Pattern, Rules, Worth,
    Worth::{Fixed, Matched, TotalPlus},
    dice::USUAL_DICE,
};

/// A built-in rule set, or house rules. It dereferences to its [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RuleSet {
    /// The id of the built-in rule set that this is, or starts from.
    base: &'static str,
    house_name: Option<Arc<str>>,
    rules: Rules,
}

impl Deref for RuleSet {
    type Target = Rules;

    fn deref(&self) -> &Rules {
        &self.rules
    }
}

impl RuleSet {
    /// The id of all house rules.
    pub const HOUSE_ID: &str = "house";

    /// Every built-in rule set.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<RuleSet>> = LazyLock::new(built_in);
        &ALL
    }

    /// Those of them with five dice, which solve in a moment.
    pub fn with_five_dice() -> &'static [Self] {
        &Self::all()[..Self::all().partition_point(|rules| rules.dice_count() == USUAL_DICE)]
    }

    /// The rule set of a first game.
    pub fn standard() -> &'static Self {
        &Self::all()[0]
    }

    /// Classic Yahtzee.
    pub fn official() -> &'static Self {
        Self::find("official").expect("it is built in")
    }

    /// The built-in rule set with this id, in any letter case.
    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|rules| rules.base.eq_ignore_ascii_case(id.trim()))
    }

    pub(super) fn house(name: &str, base: &Self, rules: Rules) -> Self {
        Self { base: base.base, house_name: Some(name.into()), rules }
    }

    /// The name in files and on the command line.
    pub fn id(&self) -> &'static str {
        if self.is_house() { Self::HOUSE_ID } else { self.base }
    }

    pub fn is_house(&self) -> bool {
        self.house_name.is_some()
    }

    /// The name of house rules as it was given. Empty for a built-in rule set.
    pub fn house_name(&self) -> &str {
        self.house_name.as_deref().unwrap_or_default()
    }

    /// The built-in rule set that house rules start from, or else this one.
    pub fn base(&self) -> &'static Self {
        Self::find(self.base).expect("a base is built in")
    }

    /// The built-in rule set that is the same game with saved rolls, or without them.
    pub fn other_edition(&self) -> Option<&'static Self> {
        let is_other =
            |other: &&Self| other.boxes == self.boxes && other.saves_rolls != self.saves_rolls;
        Self::all().iter().find(is_other).filter(|_| !self.is_house())
    }

    /// Equal for rule sets whose scores are ranked together: house rules that differ only in name.
    pub(crate) fn ranking_key(&self) -> (&'static str, &Rules) {
        (self.id(), &self.rules)
    }

    pub fn is_ranked_with(&self, other: &Self) -> bool {
        self.ranking_key() == other.ranking_key()
    }
}

fn built_in() -> Vec<RuleSet> {
    let simple = Rules {
        dice: USUAL_DICE as u8,
        boxes: upper_boxes()
            .chain([
                BoxRule::new(ThreeOfAKind, Pattern::Alike(3), Worth::SUM),
                BoxRule::new(FourOfAKind, Pattern::Alike(4), Worth::SUM),
                BoxRule::new(FullHouse, Pattern::FullHouse { or_five_alike: false }, Fixed(25)),
                BoxRule::new(SmallStraight, Pattern::Run(4), Fixed(30)),
                BoxRule::new(LargeStraight, Pattern::Run(5), Fixed(40)),
                BoxRule::new(Yahtzee, Pattern::Alike(5), Fixed(50)),
                BoxRule::new(Chance, Pattern::Anything, Worth::SUM),
            ])
            .collect(),
        bonus_tiers: tiers(&[]),
        yahtzee_bonus: 0,
        joker: Joker::None,
        rolls: 3,
        saves_rolls: false,
        in_order: false,
    };
    let official = Rules {
        bonus_tiers: tiers(&[(63, 35)]),
        yahtzee_bonus: 100,
        joker: Joker::Forced,
        ..simple
    };
    let yatzy = Rules {
        boxes: upper_boxes()
            .chain(BoxRule::PAIRS)
            .chain([
                BoxRule::new(ThreeOfAKind, Pattern::Alike(3), Matched),
                BoxRule::new(FourOfAKind, Pattern::Alike(4), Matched),
                BoxRule::new(SmallStraight, Pattern::FiveFrom(1), Fixed(15)),
                BoxRule::new(LargeStraight, Pattern::FiveFrom(2), Fixed(20)),
                BoxRule::new(FullHouse, Pattern::FullHouse { or_five_alike: false }, Worth::SUM),
                BoxRule::new(Chance, Pattern::Anything, Worth::SUM),
                BoxRule::new(Yahtzee, Pattern::Alike(5), Fixed(50)),
            ])
            .collect(),
        bonus_tiers: tiers(&[(63, 50)]),
        ..simple
    };
    let colors = Rules {
        boxes: upper_boxes()
            .chain([
                BoxRule::new(TwoPairsSameColor, Pattern::PairsOfOneColor, Worth::SUM),
                BoxRule::new(ThreeOfAKind, Pattern::Alike(3), Worth::SUM),
                BoxRule::new(FullHouse, Pattern::FullHouse { or_five_alike: true }, TotalPlus(15)),
                BoxRule::new(
                    FullHouseSameColor,
                    Pattern::FullHouseOfOneColor { or_five_alike: true },
                    TotalPlus(20),
                ),
                BoxRule::new(Flush, Pattern::OneColor, Fixed(35)),
                BoxRule::new(LargeStraight, Pattern::Run(5), Fixed(40)),
                BoxRule::new(FourOfAKind, Pattern::Alike(4), TotalPlus(25)),
                BoxRule::new(Yahtzee, Pattern::Alike(5), TotalPlus(50)),
                BoxRule::new(Chance, Pattern::Anything, Worth::SUM),
            ])
            .collect(),
        bonus_tiers: tiers(&[(63, 35), (71, 55), (78, 75)]),
        ..simple
    };
    let yacht = Rules {
        boxes: upper_boxes()
            .chain([
                BoxRule::new(Chance, Pattern::Anything, Worth::SUM),
                BoxRule::new(FourOfAKind, Pattern::Alike(4), Worth::SUM),
                BoxRule::new(FullHouse, Pattern::FullHouse { or_five_alike: true }, Worth::SUM),
                BoxRule::new(SmallStraight, Pattern::Run(4), Fixed(15)),
                BoxRule::new(LargeStraight, Pattern::Run(5), Fixed(30)),
                BoxRule::new(Yahtzee, Pattern::Alike(5), Fixed(50)),
            ])
            .collect(),
        bonus_tiers: tiers(&[(63, 35)]),
        ..simple
    };
    let maxi_yatzy = Rules {
        dice: 6,
        boxes: upper_boxes()
            .chain(BoxRule::PAIRS)
            .chain([
                BoxRule::new(ThreePairs, Pattern::Pairs(3), Matched),
                BoxRule::new(ThreeOfAKind, Pattern::Alike(3), Matched),
                BoxRule::new(FourOfAKind, Pattern::Alike(4), Matched),
                BoxRule::new(FiveOfAKind, Pattern::Alike(5), Matched),
                BoxRule::new(SmallStraight, Pattern::FiveFrom(1), Fixed(15)),
                BoxRule::new(LargeStraight, Pattern::FiveFrom(2), Fixed(20)),
                BoxRule::new(FullStraight, Pattern::Run(6), Fixed(21)),
                BoxRule::new(FullHouse, Pattern::FullHouse { or_five_alike: false }, Matched),
                BoxRule::new(Villa, Pattern::TwoSets(3, 3), Worth::SUM),
                BoxRule::new(Tower, Pattern::TwoSets(4, 2), Worth::SUM),
                BoxRule::new(Chance, Pattern::Anything, Worth::SUM),
                BoxRule::new(Yahtzee, Pattern::Alike(6), Fixed(100)),
            ])
            .collect(),
        bonus_tiers: tiers(&[(75, 50)]),
        ..simple
    };
    let with_chips = Rules { bonus_tiers: tiers(&[(84, 100)]), saves_rolls: true, ..maxi_yatzy };
    let named = |id, rules| RuleSet { base: id, house_name: None, rules };
    vec![
        named("simple", simple),
        named("official", official),
        named("free-joker", Rules { joker: Joker::Free, ..official }),
        named("yatzy", yatzy),
        named("colors", colors),
        named("kniffel", Rules { yahtzee_bonus: 50, joker: Joker::Maximum, ..official }),
        named("yacht", yacht),
        named("maxi-yatzy", maxi_yatzy),
        named("maxi-yatzy-chips", with_chips),
    ]
}

fn upper_boxes() -> impl Iterator<Item = BoxRule> {
    let boxes = Category::UPPER.into_iter().zip(Face::ALL);
    boxes.map(|(category, face)| BoxRule::new(category, Pattern::Showing(face), Matched))
}

/// Each is a subtotal and its bonus.
fn tiers(all: &[(u16, u16)]) -> ArrayVec<[BonusTier; MAX_TIERS]> {
    all.iter().map(|&(subtotal, points)| BonusTier { subtotal, points }).collect()
}

impl Rules {
    /// Whether they are those of a built-in rule set, under any name.
    pub(crate) fn is_built_in(&self) -> bool {
        RuleSet::all().iter().any(|built_in| built_in.rules == *self)
    }
}
