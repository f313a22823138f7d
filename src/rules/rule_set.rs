//! The description of a rule set, which everything else reads.

use super::{Category, DICE, Dice, Face, Joker, Pattern};

/// What a box is worth once its pattern is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Worth {
    /// The dice that make up the pattern.
    Matched,
    /// All five dice, and this much more.
    TotalPlus(u16),
    Fixed(u16),
}

/// One box of a rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoxRule {
    pub category: Category,
    pub pattern: Pattern,
    pub worth: Worth,
}

impl BoxRule {
    /// Which box this is.
    pub const fn category(&self) -> Category {
        self.category
    }

    /// What `dice` score in this box, unless they are a joker.
    pub fn points(&self, dice: Dice) -> u16 {
        self.pattern.find_in(dice).map_or(0, |matched| self.worth_of(dice, matched))
    }

    /// `None` if the worth depends on the dice.
    pub fn fixed_worth(&self) -> Option<u16> {
        if let Worth::Fixed(points) = self.worth { Some(points) } else { None }
    }

    /// The most that any roll scores here. For the 13-box sheets only.
    pub(super) fn most_points(&self) -> u16 {
        let best = Dice::new([self.category.face().unwrap_or(Face::ALL[5]); DICE]);
        self.worth_of(best, best.total())
    }

    pub(super) fn worth_of(&self, dice: Dice, matched: u16) -> u16 {
        match self.worth {
            Worth::Matched => matched,
            Worth::TotalPlus(extra) => dice.total() + extra,
            Worth::Fixed(points) => points,
        }
    }
}

/// The upper bonus from one subtotal on. Tiers replace each other and do not add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BonusTier {
    /// The least that the upper boxes must add up to.
    pub subtotal: u16,
    /// The bonus.
    pub points: u16,
}

/// A way to play: the boxes, what they score, and the bonuses.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct RuleSet {
    pub(super) id: &'static str,
    pub(super) boxes: &'static [BoxRule],
    pub(super) bonus_tiers: &'static [BonusTier],
    /// For five alike, once the Yahtzee box holds points. It belongs to no box.
    pub(super) yahtzee_bonus: u16,
    pub(super) joker: Joker,
    pub(super) rolls: u8,
    /// Whether only the first open box may be chosen.
    pub(super) in_order: bool,
    pub(super) house: Option<House>,
}

/// What house rules have beside the way they play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct House {
    pub(super) name: &'static str,
    pub(super) base: &'static RuleSet,
}

impl RuleSet {
    /// The name in files and on the command line. All house rules have `house`.
    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// The boxes in the order of the sheet: the six upper ones, then the lower ones.
    pub const fn boxes(&self) -> &'static [BoxRule] {
        self.boxes
    }

    /// The categories of [`RuleSet::boxes`], in the same order.
    pub fn categories(&self) -> impl Iterator<Item = Category> + use<> {
        self.boxes.iter().map(BoxRule::category)
    }

    /// One of this rule set's boxes by id, in any letter case.
    pub fn category(&self, id: &str) -> Option<Category> {
        self.categories().find(|category| category.id().eq_ignore_ascii_case(id.trim()))
    }

    /// The box of this category; `None` if the rule set lacks it.
    pub fn rule_for(&self, category: Category) -> Option<&'static BoxRule> {
        self.boxes.iter().find(|rule| rule.category == category)
    }

    /// How many turns each player has.
    pub const fn rounds(&self) -> usize {
        self.boxes.len()
    }

    /// The upper bonuses, lowest first; empty if there is none.
    pub const fn bonus_tiers(&self) -> &'static [BonusTier] {
        self.bonus_tiers
    }

    pub fn upper_bonus(&self, subtotal: u16) -> u16 {
        self.bonus_tiers
            .iter()
            .rfind(|tier| tier.subtotal <= subtotal)
            .map_or(0, |tier| tier.points)
    }

    /// How many rolls a turn may have.
    pub const fn rolls(&self) -> u8 {
        self.rolls
    }

    pub const fn yahtzee_bonus(&self) -> u16 {
        self.yahtzee_bonus
    }

    pub const fn joker(&self) -> Joker {
        self.joker
    }

    pub const fn in_order(&self) -> bool {
        self.in_order
    }

    /// The name of house rules as it was given, perhaps empty. `None` for a built-in rule set.
    pub fn house_name(&self) -> Option<&'static str> {
        self.house.map(|house| house.name)
    }

    /// The built-in rule set that house rules start from, or else this one.
    pub fn base(&self) -> &Self {
        self.house.map_or(self, |house| house.base)
    }

    /// Whether scores under the two can be compared: they differ in their name at most.
    pub fn plays_like(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.nameless() == other.nameless()
    }

    /// Equal for rule sets that play alike.
    pub fn nameless(&self) -> Self {
        Self { house: None, ..*self }
    }
    pub fn has_colors(&self) -> bool {
        self.boxes.iter().any(|rule| rule.pattern.needs_colors())
    }
}
