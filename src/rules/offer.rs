//! What dice would score in a box, and where the joker rule lets them go.

use super::{Category, Dice, Forced, IllegalMove, Joker, RuleSet};

impl RuleSet {
    /// What `dice` would score in a box, on a sheet whose `filled` boxes are given.
    pub(crate) fn offer(
        &self,
        filled: impl Fn(Category) -> bool,
        category: Category,
        dice: Dice,
    ) -> Result<u16, IllegalMove> {
        let rule = self.rule_for(category).ok_or(IllegalMove::NoSuchBox)?;
        if filled(category) {
            return Err(IllegalMove::BoxFilled);
        }
        if let Some(place) =
            self.forced_place(&filled, dice).filter(|place| !place.allows(category))
        {
            return Err(IllegalMove::Joker(place));
        }
        let is_joker = self.joker_for(&filled, dice).is_some_and(|(_, own)| filled(own));
        let meets_any_pattern = is_joker && category.face().is_none();
        Ok(if meets_any_pattern { rule.worth_of(dice, dice.total()) } else { rule.points(dice) })
    }

    /// The joker rule and the dice's own upper box, if that rule applies to `dice`.
    fn joker_for(
        &self,
        filled: impl Fn(Category) -> bool,
        dice: Dice,
    ) -> Option<(Joker, Category)> {
        let own = Category::UPPER[dice.all_alike()?.index()];
        self.joker.filter(|_| filled(Category::Yahtzee)).map(|joker| (joker, own))
    }

    pub(super) fn forced_place(
        &self,
        filled: impl Fn(Category) -> bool,
        dice: Dice,
    ) -> Option<Forced> {
        let (_, own) = self.joker_for(&filled, dice).filter(|(joker, _)| joker.forced)?;
        let lower_is_open =
            || self.categories().any(|other| other.face().is_none() && !filled(other));
        Some(if !filled(own) {
            Forced::OwnUpperBox(own)
        } else if lower_is_open() {
            Forced::AnyLowerBox
        } else {
            Forced::ZeroInAnUpperBox
        })
    }
}
