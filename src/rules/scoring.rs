//! The rules as a small value: the dice, the boxes and the bonuses, and what a roll scores by them.

use std::iter;

use tinyvec::ArrayVec;

use super::{BoxRule, Category, Dice, DieSet, Face, Forced, IllegalMove};

pub const MAX_BOXES: usize = 20;
pub const MAX_TIERS: usize = 3;

/// How a game is played and scored. Equal rules share a solver, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(super) dice: u8,
    /// In the order of the sheet, the upper ones first.
    pub(super) boxes: ArrayVec<[BoxRule; MAX_BOXES]>,
    /// Lowest subtotal first.
    pub(super) bonus_tiers: ArrayVec<[BonusTier; MAX_TIERS]>,
    /// For five alike, once the Yahtzee box holds points. It belongs to no box.
    pub(super) yahtzee_bonus: u16,
    pub(super) joker: Joker,
    pub(super) rolls: u8,
    /// Whether rolls that a turn does not use can be spent in later ones.
    pub(super) saves_rolls: bool,
    /// Whether only the first open box may be chosen.
    pub(super) in_order: bool,
}

/// The upper bonus from one subtotal on. Tiers replace each other and do not add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BonusTier {
    /// The least that the upper boxes must add up to.
    pub subtotal: u16,
    pub points: u16,
}

impl Rules {
    pub fn dice_count(&self) -> usize {
        self.dice.into()
    }

    pub fn all_dice(&self) -> DieSet {
        DieSet::first(self.dice_count())
    }

    /// The roll in which every die shows `face`.
    pub(crate) fn all_showing(&self, face: Face) -> Dice {
        Dice::new(iter::repeat_n(face, self.dice_count()))
    }

    /// The rolls that differ in more than their order.
    pub(crate) fn distinct_rolls(&self) -> &'static [Dice] {
        Dice::distinct(self.dice_count())
    }

    /// In the order of the sheet, the upper ones first.
    pub fn boxes(&self) -> &[BoxRule] {
        &self.boxes
    }

    pub fn categories(&self) -> impl Iterator<Item = Category> {
        self.boxes.iter().map(BoxRule::category)
    }

    /// One of the boxes by id, in any letter case.
    pub fn category(&self, id: &str) -> Option<Category> {
        self.categories().find(|category| category.id().eq_ignore_ascii_case(id.trim()))
    }

    /// The box of this category; `None` if the sheet lacks it.
    pub fn rule_for(&self, category: Category) -> Option<&BoxRule> {
        self.boxes.iter().find(|rule| rule.category == category)
    }

    pub fn has_box(&self, category: Category) -> bool {
        self.rule_for(category).is_some()
    }

    pub(crate) fn upper_box_count(&self) -> usize {
        self.categories().filter(|category| category.is_upper()).count()
    }

    /// Whether the sum of the upper boxes is shown: for a bonus, or to part a whole upper half
    /// from the lower boxes.
    pub(crate) fn has_subtotal(&self) -> bool {
        let upper = self.upper_box_count();
        !self.bonus_tiers.is_empty() || (upper == Category::UPPER.len() && upper < self.rounds())
    }

    /// What a joker scores in a box whose pattern it need not meet. It may be what no roll can.
    pub(crate) fn joker_scores(&self, rule: &BoxRule) -> impl Iterator<Item = u16> {
        let meets_any_pattern = matches!(self.joker, Joker::Free | Joker::Forced)
            && !rule.category.is_upper()
            && rule.category != Category::Yahtzee;
        let jokers = Face::ALL.into_iter().filter(move |_| meets_any_pattern);
        jokers.map(|face| rule.joker_points(self.all_showing(face)))
    }

    /// How many turns each player has.
    pub fn rounds(&self) -> usize {
        self.boxes.len()
    }

    /// The upper bonuses, lowest first; empty if there is none.
    pub fn bonus_tiers(&self) -> &[BonusTier] {
        &self.bonus_tiers
    }

    pub fn has_upper_bonus(&self) -> bool {
        !self.bonus_tiers().is_empty()
    }

    pub(crate) fn upper_bonus(&self, subtotal: u16) -> u16 {
        self.bonus_tiers
            .iter()
            .rfind(|tier| tier.subtotal <= subtotal)
            .map_or(0, |tier| tier.points)
    }

    /// How many rolls each turn gives.
    pub fn rolls(&self) -> u8 {
        self.rolls
    }

    pub fn saves_rolls(&self) -> bool {
        self.saves_rolls
    }

    /// The most rolls that so many turns can save.
    pub(crate) fn most_saved_in(&self, turns: usize) -> usize {
        if self.saves_rolls { turns * usize::from(self.rolls - 1) } else { 0 }
    }

    pub(crate) fn yahtzee_bonus(&self) -> u16 {
        self.yahtzee_bonus
    }

    pub fn joker(&self) -> Joker {
        self.joker
    }

    pub(crate) fn in_order(&self) -> bool {
        self.in_order
    }

    pub fn has_colors(&self) -> bool {
        self.boxes.iter().any(|rule| rule.pattern.needs_colors())
    }

    /// What `dice` would score in a box, on a sheet whose `filled` boxes are given. `has_yahtzee`
    /// says whether its Yahtzee box holds points.
    pub(crate) fn offer(
        &self,
        filled: impl Fn(Category) -> bool,
        has_yahtzee: bool,
        category: Category,
        dice: Dice,
    ) -> Result<u16, IllegalMove> {
        let rule = self.rule_for(category).ok_or(IllegalMove::NoSuchBox)?;
        self.check_open(&filled, category)?;
        let Some(own) = own_upper_box(&filled, dice) else { return Ok(rule.points(dice)) };
        if let Some(place) =
            self.forced_place(&filled, dice).filter(|place| !place.allows(category))
        {
            return Err(IllegalMove::Joker(place));
        }
        Ok(match self.joker {
            Joker::Maximum if has_yahtzee => rule.most_points(),
            Joker::Free | Joker::Forced if filled(own) && !category.is_upper() => {
                rule.joker_points(dice)
            }
            _ => rule.points(dice),
        })
    }

    /// Whether any dice may go in a box.
    pub(super) fn check_open(
        &self,
        filled: impl Fn(Category) -> bool,
        category: Category,
    ) -> Result<(), IllegalMove> {
        if filled(category) {
            Err(IllegalMove::BoxFilled)
        } else if self.in_order && self.categories().find(|other| !filled(*other)) != Some(category)
        {
            Err(IllegalMove::OutOfOrder)
        } else {
            Ok(())
        }
    }

    /// Where the forced joker sends `dice`. Where boxes are filled in order, that order comes first.
    pub(super) fn forced_place(
        &self,
        filled: impl Fn(Category) -> bool,
        dice: Dice,
    ) -> Option<Forced> {
        if self.joker != Joker::Forced || self.in_order {
            return None;
        }
        let own = own_upper_box(&filled, dice)?;
        let lower_is_open = || self.categories().any(|other| !other.is_upper() && !filled(other));
        Some(if !filled(own) {
            Forced::OwnUpperBox(own)
        } else if lower_is_open() {
            Forced::AnyLowerBox
        } else {
            Forced::ZeroInAnUpperBox
        })
    }
}

/// The upper box of the dice's face, if they are five alike and the Yahtzee box is filled.
fn own_upper_box(filled: impl Fn(Category) -> bool, dice: Dice) -> Option<Category> {
    if !filled(Category::Yahtzee) {
        return None;
    }
    Some(Category::UPPER[dice.all_alike()?.index()])
}

/// What five alike do once the Yahtzee box is filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Joker {
    None,
    /// Once their own upper box is filled too, they meet the pattern of any lower box.
    Free,
    /// The same, and the rules choose the box.
    Forced,
    /// If the Yahtzee box holds points, they score the most that any open box can.
    Maximum,
}

impl Joker {
    pub const ALL: [Self; 4] = [Self::None, Self::Free, Self::Forced, Self::Maximum];

    /// The name in files.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Free => "free",
            Self::Forced => "forced",
            Self::Maximum => "maximum",
        }
    }
}
