//! House rules: a built-in rule set with some boxes, switches and numbers changed.

use std::{collections::BTreeSet, ops::RangeInclusive, sync::LazyLock};

use super::{BonusTier, BoxRule, Category, Joker, Pattern, RuleSet, Rules, USUAL_DICE};

/// The whole description, in a form that can be changed.
#[derive(Clone, Debug)]
pub struct HouseRules {
    pub name: String,
    pub base: &'static RuleSet,
    /// From [`HouseRules::possible_boxes`], with any worth: the upper ones first, and none twice.
    pub boxes: Vec<BoxRule>,
    /// At most [`MAX_TIERS`](super::MAX_TIERS), in any order, and no two from the same subtotal.
    pub upper_bonus: Vec<BonusTier>,
    pub yahtzee_bonus: u16,
    pub joker: Joker,
    pub five_alike_is_full_house: bool,
    pub rolls: u8,
    pub in_order: bool,
}

impl HouseRules {
    /// Of a sheet of one's own.
    pub const BOX_COUNTS: RangeInclusive<usize> = 1..=15;
    pub const POINTS: RangeInclusive<u16> = 1..=200;
    pub const YAHTZEE_BONUSES: RangeInclusive<u16> = 0..=200;
    pub const ROLLS: RangeInclusive<u16> = 2..=4;
    /// The rest of a name is dropped: every game file repeats it, and must stay readable.
    const MAX_NAME_CHARS: usize = 500;

    /// Describes house rules, or gives those that play as a built-in rule set does.
    pub fn of(rules: &RuleSet) -> Self {
        let mut own_then_base = rules.boxes.iter().chain(rules.base().boxes());
        Self {
            name: rules.house_name().to_owned(),
            base: rules.base(),
            boxes: rules.boxes.to_vec(),
            upper_bonus: rules.bonus_tiers.to_vec(),
            yahtzee_bonus: rules.yahtzee_bonus,
            joker: rules.joker,
            five_alike_is_full_house: own_then_base.find_map(takes_five_alike).unwrap_or_default(),
            rolls: rules.rolls,
            in_order: rules.in_order,
        }
    }

    /// The base's boxes in their order, and the pairs before its lower ones if it lacks them.
    pub fn possible_boxes(&self) -> Vec<BoxRule> {
        let (upper, lower) = self.base.boxes.split_at(self.base.upper_box_count());
        let pairs = BoxRule::PAIRS.iter().filter(|pair| !self.base.has_box(pair.category));
        upper.iter().chain(pairs).chain(lower).copied().collect()
    }

    /// The box as it is before its worth is changed.
    pub fn usual_box(&self, category: Category) -> Option<BoxRule> {
        self.possible_boxes().into_iter().find(|rule| rule.category == category)
    }

    /// Whether the sheet has other boxes than the base's, or has them in another order.
    pub fn has_own_sheet(&self) -> bool {
        !self.categories().eq(self.base.categories())
    }

    pub fn categories(&self) -> impl Iterator<Item = Category> {
        self.boxes.iter().map(BoxRule::category)
    }

    /// The joker rules say nothing of other sheets and dice than the usual ones.
    pub fn can_have_joker(&self) -> bool {
        self.has_usual_dice()
            && BTreeSet::from_iter(self.categories()) == RuleSet::standard().categories().collect()
    }

    pub fn has_usual_dice(&self) -> bool {
        self.base.dice_count() == USUAL_DICE
    }

    /// Those from which a bonus may be given.
    pub fn subtotals(&self) -> RangeInclusive<u16> {
        1..=Self::of(self.base).highest_subtotal()
    }

    pub fn can_have_yahtzee_bonus(&self) -> bool {
        self.has_usual_dice() && self.categories().any(|category| category == Category::Yahtzee)
    }

    pub fn has_full_house(&self) -> bool {
        self.boxes.iter().any(|rule| takes_five_alike(rule).is_some())
    }

    /// What the upper boxes add up to with one die in each.
    pub fn upper_pips(&self) -> u16 {
        self.categories().filter_map(Category::face).map(|face| u16::from(face.pips())).sum()
    }

    pub fn highest_subtotal(&self) -> u16 {
        self.upper_pips() * u16::from(self.base.dice)
    }

    /// A subtotal at which two tiers start.
    pub fn repeated_subtotal(&self) -> Option<u16> {
        let subtotals = || self.upper_bonus.iter().map(|tier| tier.subtotal);
        subtotals().find(|one| subtotals().filter(|other| other == one).count() > 1)
    }

    /// Leaves out a joker or a bonus that the sheet cannot have.
    pub fn into_rule_set(mut self) -> RuleSet {
        let highest_subtotal = self.highest_subtotal();
        self.upper_bonus.retain(|tier| tier.subtotal <= highest_subtotal);
        self.upper_bonus.sort_by_key(|tier| tier.subtotal);
        let rules = Rules {
            dice: self.base.dice,
            boxes: self.boxes.iter().map(|rule| self.changed(*rule)).collect(),
            bonus_tiers: self.upper_bonus.iter().copied().collect(),
            yahtzee_bonus: if self.can_have_yahtzee_bonus() { self.yahtzee_bonus } else { 0 },
            joker: if self.can_have_joker() { self.joker } else { Joker::None },
            rolls: self.rolls,
            saves_rolls: self.base.saves_rolls,
            in_order: self.in_order,
        };
        let name: String = self.name.trim().chars().take(Self::MAX_NAME_CHARS).collect();
        RuleSet::house(&name, self.base, rules)
    }

    fn changed(&self, mut rule: BoxRule) -> BoxRule {
        if let Pattern::FullHouse { or_five_alike }
        | Pattern::FullHouseOfOneColor { or_five_alike } = &mut rule.pattern
        {
            *or_five_alike = self.five_alike_is_full_house;
        }
        rule
    }
}

/// `None` unless the box is a full house.
fn takes_five_alike(rule: &BoxRule) -> Option<bool> {
    match rule.pattern {
        Pattern::FullHouse { or_five_alike } | Pattern::FullHouseOfOneColor { or_five_alike } => {
            Some(or_five_alike)
        }
        _ => None,
    }
}

impl RuleSet {
    /// House rules without a name that come with the game: six boxes that a child can fill.
    pub fn short_game() -> &'static Self {
        static SHORT_GAME: LazyLock<RuleSet> = LazyLock::new(|| {
            use Category::{Chance, Fives, Fours, OnePair, Sixes, ThreeOfAKind};

            let mut house = HouseRules::of(RuleSet::standard());
            house.boxes = house.possible_boxes();
            let wanted = [Fours, Fives, Sixes, OnePair, ThreeOfAKind, Chance];
            house.boxes.retain(|rule| wanted.contains(&rule.category));
            house.into_rule_set()
        });
        &SHORT_GAME
    }

    pub fn is_short_game(&self) -> bool {
        self == Self::short_game()
    }
}
