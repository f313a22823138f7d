//! What dice would score in a box, and where the rules let them go.

use super::{Category, Dice, Forced, IllegalMove, Joker, RuleSet};

impl RuleSet {
    /// What `dice` would score in a box, on a sheet whose `filled` boxes are given. `has_yahtzee`
    /// says whether its Yahtzee box holds points.
    pub fn offer(
        &self,
        filled: impl Fn(Category) -> bool,
        has_yahtzee: bool,
        category: Category,
        dice: Dice,
    ) -> Result<u16, IllegalMove> {
        let rule = self.rule_for(category).ok_or(IllegalMove::NoSuchBox)?;
        self.check_open(&filled, category)?;
        if let Some(place) =
            self.forced_place(&filled, dice).filter(|place| !place.allows(category))
        {
            return Err(IllegalMove::Joker(place));
        }
        Ok(match (self.joker, own_upper_box(&filled, dice)) {
            (Joker::Maximum, Some(_)) if has_yahtzee => rule.most_points(),
            (Joker::Free | Joker::Forced, Some(own)) if filled(own) && !category.is_upper() => {
                rule.worth_of(dice, dice.total())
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
    let face = dice.all_alike()?;
    filled(Category::Yahtzee).then_some(Category::UPPER[face.index()])
}
