//! House rules: a built-in rule set with some switches and numbers changed.

use std::{
    collections::{BTreeMap, HashMap},
    ops::RangeInclusive,
    sync::{LazyLock, Mutex, PoisonError},
};

use super::{
    BonusTier, BoxRule, Category, Joker, Pattern, RuleSet,
    rule_set::{House, Worth},
};

/// The whole description, in a form that can be changed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HouseRules {
    pub name: String,
    pub base: &'static RuleSet,
    /// In any order, but no two from the same subtotal.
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
    pub const ID: &str = "house";
    pub const MAX_TIERS: usize = 3;
    pub const SUBTOTALS: RangeInclusive<u16> = 1..=105;
    pub const POINTS: RangeInclusive<u16> = 1..=200;
    pub const YAHTZEE_BONUSES: RangeInclusive<u16> = 0..=200;
    pub const ROLLS: RangeInclusive<u16> = 2..=4;
    /// The rest of a name is dropped: every game file repeats it, and must stay readable.
    const MAX_NAME_CHARS: usize = 500;

    /// Describes house rules, or gives those that play as a built-in rule set does.
    pub fn of(rules: &'static RuleSet) -> Self {
        let fixed = |rule: &BoxRule| Some((rule.category, rule.fixed_worth()?));
        let full_house = rules.rule_for(Category::FullHouse).map(|rule| rule.pattern);
        Self {
            name: rules.house_name().unwrap_or_default().to_owned(),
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

    /// Equal descriptions give the very same rule set. Sheets and games hold theirs by a plain
    /// reference, so its few hundred bytes stay until the program ends.
    pub fn into_rule_set(mut self) -> &'static RuleSet {
        static KNOWN: LazyLock<Mutex<HashMap<HouseRules, &'static RuleSet>>> =
            LazyLock::new(Mutex::default);
        self.name = self.name.trim().chars().take(Self::MAX_NAME_CHARS).collect();
        self.upper_bonus.sort_by_key(|tier| tier.subtotal);
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(self).or_insert_with_key(|house| Box::leak(Box::new(house.build())))
    }

    fn build(&self) -> RuleSet {
        let boxes: Vec<_> = self.base.boxes.iter().map(|rule| self.changed(*rule)).collect();
        RuleSet {
            id: Self::ID,
            boxes: boxes.leak(),
            bonus_tiers: self.upper_bonus.clone().leak(),
            yahtzee_bonus: self.yahtzee_bonus,
            joker: self.joker,
            rolls: self.rolls,
            in_order: self.in_order,
            house: Some(House { name: self.name.clone().leak(), base: self.base }),
        }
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
