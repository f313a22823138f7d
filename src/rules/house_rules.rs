//! House rules: a built-in rule set with some switches and numbers changed.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::{BonusTier, BoxRule, Category, Joker, Pattern, RuleSet, Rules, Worth};

/// The whole description, in a form that can be changed.
#[derive(Clone, Debug)]
pub struct HouseRules {
    pub name: String,
    pub base: &'static RuleSet,
    /// At most [`MAX_TIERS`](super::MAX_TIERS), in any order, and no two from the same subtotal.
    pub upper_bonus: Vec<BonusTier>,
    pub yahtzee_bonus: u16,
    pub joker: Joker,
    pub five_alike_is_full_house: bool,
    pub rolls: u8,
    pub in_order: bool,
    /// Every box whose score is fixed.
    pub points: BTreeMap<Category, u16>,
}

impl HouseRules {
    pub const SUBTOTALS: RangeInclusive<u16> = 1..=105;
    pub const POINTS: RangeInclusive<u16> = 1..=200;
    pub const YAHTZEE_BONUSES: RangeInclusive<u16> = 0..=200;
    pub const ROLLS: RangeInclusive<u16> = 2..=4;
    /// The rest of a name is dropped: every game file repeats it, and must stay readable.
    const MAX_NAME_CHARS: usize = 500;

    /// Describes house rules, or gives those that play as a built-in rule set does.
    pub fn of(rules: &RuleSet) -> Self {
        let fixed = |rule: &BoxRule| Some((rule.category, rule.fixed_worth()?));
        let full_house = rules.rule_for(Category::FullHouse).map(|rule| rule.pattern);
        Self {
            name: rules.house_name().to_owned(),
            base: rules.base(),
            upper_bonus: rules.bonus_tiers.to_vec(),
            yahtzee_bonus: rules.yahtzee_bonus,
            joker: rules.joker,
            five_alike_is_full_house: full_house
                == Some(Pattern::FullHouse { or_five_alike: true }),
            rolls: rules.rolls,
            in_order: rules.in_order,
            points: rules.boxes.iter().filter_map(fixed).collect(),
        }
    }

    /// The joker rules say nothing of the boxes that the longer sheets have.
    pub fn can_have_joker(&self) -> bool {
        self.base.rounds() == RuleSet::standard().rounds()
    }

    /// A subtotal at which two tiers start.
    pub fn repeated_subtotal(&self) -> Option<u16> {
        let subtotals = || self.upper_bonus.iter().map(|tier| tier.subtotal);
        subtotals().find(|one| subtotals().filter(|other| other == one).count() > 1)
    }

    pub fn into_rule_set(mut self) -> RuleSet {
        self.upper_bonus.sort_by_key(|tier| tier.subtotal);
        let rules = Rules {
            boxes: self.base.boxes.iter().map(|rule| self.changed(*rule)).collect(),
            bonus_tiers: self.upper_bonus.iter().copied().collect(),
            yahtzee_bonus: self.yahtzee_bonus,
            joker: self.joker,
            rolls: self.rolls,
            in_order: self.in_order,
            ..**self.base
        };
        let name: String = self.name.trim().chars().take(Self::MAX_NAME_CHARS).collect();
        RuleSet::house(&name, self.base, rules)
    }

    fn changed(&self, mut rule: BoxRule) -> BoxRule {
        if let Some(points) = self.points.get(&rule.category) {
            rule.worth = Worth::Fixed(*points);
        }
        if let Pattern::FullHouse { or_five_alike }
        | Pattern::FullHouseOfOneColor { or_five_alike } = &mut rule.pattern
        {
            *or_five_alike = self.five_alike_is_full_house;
        }
        rule
    }
}
